#include "core/game/scene/starting.h"

#include "core/base/tr.h"
#include "core/game/flow_form.h"
#include "core/game/offers.h"
#include "core/game/scene/moves.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/return_types.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

/// A flow that took more entries than this is a game in itself.
constexpr qsizetype mostEntriesRepeated = 400;

/// Whether the designer has named it as the opening of a game that is then played by other flows' actions.
bool setsUpForActions(const Design& design, const Flow& opening)
{
    const auto runsIt = [&](const Action& action) {
        return findByName(design.flows, action.flow.text) == &opening;
    };
    return !design.opening.isEmpty() && !design.actions.isEmpty() &&
           std::ranges::none_of(design.actions, runsIt);
}

std::optional<Start> latestStartIn(const Game& game)
{
    const Position& position = game.position();
    const engine::Program& program = position.compiled->program;
    const bool hasPhases =
        std::ranges::any_of(program.clocks, [](const auto& clock) { return clock.sequence >= 0; });
    const QList<EntryId>& line = game.line();
    bool hasTurnPassed = false;
    for (qsizetype at = line.size() - 1; at >= 0 && line.size() - at <= mostEntriesRepeated; --at) {
        const GameOperation operation = game.entry(line[at]).value_or(Entry{End{}}).operation;
        if (const auto* start = std::get_if<Start>(&operation))
            return *start;
        // Records are numbered afresh under an edited design.
        if (std::holds_alternative<Adoption>(operation))
            return {};
        hasTurnPassed = hasTurnPassed || std::holds_alternative<NextTurn>(operation);
        if (hasTurnPassed && hasPhases && position.runsPhases)
            return {};
        const auto* begin = std::get_if<Begin>(&operation);
        if (begin && begin->only)
            return begin->only;
        // An opening that turns follow is a setting-up, or the whole game.
        if (begin && !hasPhases && (!hasTurnPassed || program.waits.empty())) {
            if (const Flow* opening = openingFlow(position.design());
                opening && !setsUpForActions(position.design(), *opening))
                return Start{.flow = opening->id};
        }
    }
    return {};
}

Start withoutValues(const Start& start)
{
    return {.flow = start.flow, .step = start.step, .action = start.action};
}

Result<GameOperation> operationToStart(const Position& position, const Start& start,
                                       const std::vector<std::string>& values)
{
    const Result<Start> complete = startWith(position, start, values);
    return complete ? Result<GameOperation>(GameOperation(*complete)) : complete.error();
}

scene::Form formOrNone(const Position& position, const Start& start, const Start& last)
{
    const Result<scene::Form> made = formToStart(position, start, last);
    scene::Form form = made ? *made : scene::Form{};
    if (const Action* action = findById(position.design().actions, start.action))
        form.title = displayName(*action).toStdString();
    return form;
}

} // namespace

std::optional<Start> actionStart(const Position& position, int action)
{
    if (!isActionAllowed(position, action))
        return {};
    const Action& taken = position.design().actions[action];
    const Flow* flow = findByName(position.design().flows, taken.flow.text);
    return flow ? std::optional(Start{.flow = flow->id, .action = taken.id}) : std::nullopt;
}

std::optional<Start> repeatableStart(const Game& game)
{
    const Position& position = game.position();
    std::optional<Start> start = position.state().over ? std::nullopt : latestStartIn(game);
    const int routine = start ? indexOfId(position.symbols().flows, start->flow) : -1;
    if (!start || routine < 0 ||
        (start->action && !isActionAllowed(position, indexOfId(position.design().actions, start->action))))
        return {};
    // Whether a flow is still waiting in a secret step must not show.
    const bool isRunning = std::ranges::any_of(trailsOf(position), [&](const Trail& trail) {
        const engine::Frame* frame = position.frameOf(trail.id);
        while (frame && frame->routine != routine)
            frame = frame->parent < 0 ? nullptr : &position.state().frames[frame->parent];
        return frame || !trail.place.step;
    });
    return isRunning ? std::nullopt : start;
}

scene::Form formFor(const Game& game, const scene::Move& move)
{
    const Position& position = game.position();
    if (const auto* again = std::get_if<scene::Again>(&move); again && again->values.empty()) {
        if (const std::optional<Start> last = repeatableStart(game))
            return formOrNone(position, withoutValues(*last), *last);
    } else if (const auto* action = std::get_if<scene::TakeAction>(&move); action && action->values.empty()) {
        if (const std::optional<Start> start = actionStart(position, action->action))
            return formOrNone(position, *start, {});
    }
    return {};
}

ScenePrompt promptToChoose(const scene::Form::Field& field)
{
    scene::Prompt prompt{.kind = scene::Prompt::Kind::Choice, .highestKey = field.highestKey};
    prompt.offers.reserve(field.choices.size());
    for (const scene::Form::Choice& choice : field.choices)
        prompt.offers.push_back({choice.label, scene::Choose{std::ssize(prompt.offers)}, choice.key,
                                 choice.isOut ? Tr::tr("out of the game").toStdString() : std::string()});
    completePrompt(prompt);
    return prompt;
}

Result<GameOperation> operationOf(const Game& game, const scene::TakeAction& move)
{
    const std::optional<Start> start = actionStart(game.position(), move.action);
    if (!start)
        return Error{Tr::tr("That action cannot be taken now.")};
    return operationToStart(game.position(), *start, move.values);
}

Result<GameOperation> operationOf(const Game& game, const scene::Again& move)
{
    const std::optional<Start> last = repeatableStart(game);
    if (!last)
        return Error{Tr::tr("There is nothing to run again.")};
    return operationToStart(game.position(), withoutValues(*last), move.values);
}

} // namespace clockmaker::game
