#include "core/game/play_scene.h"

#include "core/game/clocks.h"
#include "core/game/scene/parts.h"

#include <algorithm>

namespace clockmaker {
namespace {

/// Prefers the initial of a long word: C for "Critical Point reached", B for "A unit has broken".
QStringList keysForEvents(const CompiledDesign& compiled)
{
    QString taken = QStringLiteral("AGJMNOPSTVWY");
    QStringList keys;
    for (int event = 0; event < compiled.symbols.events.size(); ++event) {
        QStringList words = game::eventReport(compiled, event).toUpper().split(u' ', Qt::SkipEmptyParts);
        QString candidates = compiled.symbols.events[event].name.left(1).toUpper();
        for (const QString& word : words)
            candidates += word.size() > 3 ? word.left(1) : QString();
        candidates += words.join(QString());
        const auto free = std::ranges::find_if(
            candidates, [&taken](QChar key) { return key.isLetter() && !taken.contains(key); });
        keys << (free == candidates.end() ? QString() : QString(*free));
        taken += keys.last();
    }
    return keys;
}

} // namespace

PlayScene::PlayScene(const game::Game& shown, engine::TrailId wanted, bool programPlays)
    : game(shown), position(shown.position()), design(position.design()), story(shown.narrator().story()),
      prompt(shown.prompt()), roll(game::pendingRollTable(position)),
      actions(game::availableActions(position)), clock(game::activeClock(position)),
      turnsMatter(game::turnsMatter(position, Audience::Player)), trails(game::trailsOf(position)),
      asking(shown.passageAsking()), eventKeys(keysForEvents(shown.compiled())),
      isProgramPlaying(programPlays)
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

const game::Trail* PlayScene::trailAwaiting(int event) const
{
    const auto awaits = [event](const game::Trail& each) { return each.events.contains(event); };
    if (const game::Trail* own = trail(chosen); own && awaits(*own))
        return own;
    const auto found = std::ranges::find_if(trails, awaits);
    return found == trails.end() ? nullptr : &*found;
}

const game::Trail* PlayScene::paused() const
{
    const game::Trail* own = trail(chosen);
    return own && own->status == game::Trail::Status::Paused ? own : nullptr;
}

} // namespace clockmaker
