#include "core/game/play_scene.h"

#include "core/game/clocks.h"
#include "core/game/scene/parts.h"

#include <algorithm>

namespace clockmaker {

PlayScene::PlayScene(const game::Game& shown, engine::TrailId wanted, bool programPlays)
    : game(shown), position(shown.position()), design(position.design()), story(shown.narrator().story()),
      prompt(shown.prompt()), clock(game::activeClock(position)),
      turnsMatter(game::turnsMatter(position, Audience::Player)), trails(game::trailsOf(position)),
      asking(shown.passageAsking()), isProgramPlaying(programPlays)
{
    const game::EntryId first = game.lastMove();
    engine::TrailId latest{};
    for (qsizetype index = 0; index < story.size(); ++index) {
        const game::Passage& passage = story[index];
        if (passage.lastEntry < first || passage.bookkeeping)
            continue;
        move << index;
        latest = passage.trail == engine::TrailId{} ? latest : passage.trail;
    }

    const auto stopped = std::ranges::find(trails, game::Trail::Status::Paused, &game::Trail::status);
    if (wanted != engine::TrailId{} && trail(wanted))
        chosen = wanted;
    else if (position.request.wantsAnswer())
        chosen = position.request.trail;
    else if (stopped != trails.end())
        chosen = stopped->id;
    else
        chosen = latest != engine::TrailId{} || trails.isEmpty() ? latest : trails.first().id;
    path = game.narrator().pathOf(chosen);
    value.prompt = game::promptFor(*this);
    value.card = game::cardFor(*this, value.prompt);
    value.route = game::routeFor(*this);
    value.progress = game::progressFor(*this);
    value.pieces = game::piecesFor(*this);
}

const game::Trail* PlayScene::trail(engine::TrailId id) const
{
    const auto found = std::ranges::find(trails, id, &game::Trail::id);
    return found == trails.end() ? nullptr : &*found;
}

const game::Trail* PlayScene::paused() const
{
    const game::Trail* own = trail(chosen);
    return own && own->status == game::Trail::Status::Paused ? own : nullptr;
}

} // namespace clockmaker
