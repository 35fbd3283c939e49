#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/narration/headings.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/return_types.h"
#include "core/game/scene/starting.h"
#include "core/game/script/design_script.h"
#include "core/game/script/script.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// Runaway trails may be thousands.
constexpr qsizetype mostTrailsInScene = 40;

SceneTurn turnIn(const Moment& moment)
{
    const Position& position = moment.position;
    const CompiledDesign& compiled = *position.compiled;
    const std::vector<engine::Value>& turns = position.state().turns;
    const QString calendar = calendarName(compiled, moment.clock, turns[moment.clock]);
    scene::Turn turn;
    turn.word = (calendar.isEmpty() ? compiled.symbols.clocks[moment.clock].title : calendar).toStdString();
    turn.number = turns[moment.clock];
    turn.next = nextTurnOffer(moment);
    turn.isRunning = clockRuns(position, moment.clock);
    turn.canEnd = position.request.kind == engine::Request::Kind::NextTurn && !moment.isProgramPlaying;
    for (int clock = 0; clock < compiled.symbols.clocks.size(); ++clock) {
        if (clock != moment.clock && clockRuns(position, clock))
            turn.otherClocks.push_back(
                {Tr::tr("Go on to %1").arg(turnName(compiled, clock, turns[clock] + 1)).toStdString(),
                 scene::NextTurn{clock}});
    }
    return turn;
}

scene::Trail::Status statusInScene(Trail::Status status)
{
    switch (status) {
    case Trail::Status::Asking: return scene::Trail::Status::Asking;
    case Trail::Status::Waiting: return scene::Trail::Status::Waiting;
    case Trail::Status::Paused: return scene::Trail::Status::Paused;
    case Trail::Status::Ready: break;
    }
    return scene::Trail::Status::Ready;
}

SceneTrail trailInScene(const Moment& moment, const Trail& trail, const std::vector<scene::EventKey>& keys)
{
    scene::Trail shown{trail.id, trail.name.toStdString(), statusInScene(trail.status)};
    if (const Step* step = findStep(moment.design, trail.place.flow, trail.place.step)) {
        shown.mark = markFor(step->kind(), step->label);
        // A trail is named after its record or its step, and need not say either twice.
        const bool isQuoted = step->title.isEmpty() && !trail.order.isEmpty();
        QStringList parts{trail.passFor,
                          isQuoted ? QString()
                                   : stepHeading(moment.position, {trail.place.flow, trail.place.step})};
        parts.removeAll(trail.name);
        const QString place = dotted(parts);
        const FlowSymbol* flow = findById(moment.position.symbols().flows, trail.place.flow);
        shown.place = (place.isEmpty() && flow ? flow->title : place).toStdString();
    }
    shown.order = trail.order.toStdString();
    shown.condition =
        (trail.status == Trail::Status::Paused ? Tr::tr("Paused: it needs a way on") : trail.condition)
            .toStdString();
    if (trail.countdown) {
        const engine::Value total = trail.countdown->total;
        const engine::Value gone = total - trail.countdown->left;
        shown.countdown = {gone, total, Tr::tr("%1 of %2 gone").arg(gone).arg(total).toStdString()};
    }
    shown.reports.reserve(trail.events.size());
    for (const int event : trail.events) {
        const scene::Report report{trail.id, event};
        const auto key = std::ranges::find(keys, std::optional(report), &scene::EventKey::report);
        shown.reports.push_back({eventReport(*moment.position.compiled, event).toStdString(), report,
                                 key == keys.end() ? std::string() : key->key});
    }
    return shown;
}

/// The chosen trail if it waits for the event, or else the oldest that does.
const Trail* trailAwaiting(const Moment& moment, int event)
{
    const auto awaits = [event](const Trail& each) { return each.events.contains(event); };
    if (const Trail* own = moment.trail(moment.chosen); own && awaits(*own))
        return own;
    const auto found = std::ranges::find_if(moment.trails, awaits);
    return found == moment.trails.end() ? nullptr : &*found;
}

} // namespace

SceneOffer nextTurnOffer(const Moment& moment)
{
    return {Tr::tr("Next %1").arg(turnWord(*moment.position.compiled, moment.clock)).toStdString(),
            scene::NextTurn{moment.clock}};
}

std::vector<scene::Offer> actionOffers(const Position& position)
{
    const QList<Action>& actions = position.design().actions;
    std::vector<scene::Offer> offers;
    for (int action = 0; action < actions.size(); ++action) {
        if (actionStart(position, action))
            offers.push_back({displayName(actions[action]).toStdString(), scene::TakeAction{action},
                              std::to_string(action + 1)});
    }
    return offers;
}

std::vector<scene::EventKey> eventKeysFor(const Moment& moment)
{
    const QStringList& letters = moment.position.script->design().eventKeys;
    std::vector<scene::EventKey> keys;
    for (int event = 0; event < letters.size(); ++event) {
        if (letters[event].isEmpty())
            continue;
        scene::EventKey& key = keys.emplace_back(scene::EventKey{letters[event].toStdString()});
        if (const Trail* trail = trailAwaiting(moment, event))
            key.report = scene::Report{trail->id, event};
        else
            key.refusal = Tr::tr("No trail is waiting for that.").toStdString();
    }
    return keys;
}

scene::Progress progressFor(const Moment& moment)
{
    const QList<Trail>& trails = moment.trails;
    scene::Progress progress;
    progress.turn = turnIn(moment);
    progress.chosen = moment.chosen;
    progress.eventKeys = eventKeysFor(moment);
    progress.openTrails.reserve(trails.size());
    for (const Trail& trail : trails)
        progress.openTrails.push_back(trail.id);
    const qsizetype count = std::min(trails.size(), mostTrailsInScene);
    const qsizetype chosen = std::ranges::find(trails, moment.chosen, &Trail::id) - trails.begin();
    const qsizetype first =
        chosen == trails.size() ? 0 : std::clamp<qsizetype>(chosen - (count / 2), 0, trails.size() - count);
    progress.trails.reserve(count);
    for (qsizetype index = first; index < first + count; ++index)
        progress.trails.push_back(trailInScene(moment, trails[index], progress.eventKeys));
    progress.listsTrails =
        count > 1 ||
        (count == 1 && (trails[0].id != moment.chosen || trails[0].status == Trail::Status::Waiting));
    progress.canStartTrail = !moment.position.state().over && !moment.position.symbols().flows.isEmpty();
    progress.actions = actionOffers(moment.position);
    progress.highestActionKey = moment.design.actions.size();
    return progress;
}

} // namespace clockmaker::game
