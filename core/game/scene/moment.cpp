#include "core/game/scene/moment.h"

#include "core/game/clocks.h"

#include <algorithm>

namespace clockmaker::game {

Moment::Moment(const Game& shown, engine::TrailId wanted, bool programPlays)
    : game(shown), position(shown.position()), design(position.design()), story(shown.narrator().story()),
      prompt(shown.prompt()), clock(activeClock(position)),
      turnsMatter(game::turnsMatter(position, Audience::Player)), trails(trailsOf(position)),
      move(shown.passagesOfLastMove()), asking(shown.passageAsking()), isProgramPlaying(programPlays)
{
    engine::TrailId latest{};
    for (const qsizetype index : std::as_const(move))
        latest = story[index].trail == engine::TrailId{} ? latest : story[index].trail;

    const auto stopped = std::ranges::find(trails, Trail::Status::Paused, &Trail::status);
    if (wanted != engine::TrailId{} && trail(wanted))
        chosen = wanted;
    else if (position.request.wantsAnswer())
        chosen = position.request.trail;
    else if (stopped != trails.end())
        chosen = stopped->id;
    else
        chosen = latest != engine::TrailId{} || trails.isEmpty() ? latest : trails.first().id;
    path = game.narrator().pathOf(chosen);
}

const Trail* Moment::trail(engine::TrailId id) const
{
    const auto found = std::ranges::find(trails, id, &Trail::id);
    return found == trails.end() ? nullptr : &*found;
}

const Trail* Moment::paused() const
{
    const Trail* own = trail(chosen);
    return own && own->status == Trail::Status::Paused ? own : nullptr;
}

} // namespace clockmaker::game
