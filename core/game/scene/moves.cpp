#include "core/game/scene/moves.h"

#include "core/base/overloaded.h"
#include "core/base/tr.h"

namespace clockmaker::game {
namespace {

using Operations = Result<QList<GameOperation>>;

Error moveNotOffered()
{
    return {Tr::tr("That is not on offer now.")};
}

Operations alone(const Result<GameOperation>& operation)
{
    return operation ? Operations(QList{*operation}) : operation.error();
}

} // namespace

Result<QList<GameOperation>> operationsOf(const Game& game, const scene::Move& move)
{
    const Symbols& symbols = game.position().symbols();
    return std::visit(
        Overloaded{
            [&](const scene::NextTurn& next) {
                return alone(GameOperation(NextTurn{symbols.clocks.value(next.clock).id, next.assumeEvents}));
            },
            [&](const scene::Report& report) {
                return alone(GameOperation(ReportEvent{report.trail, symbols.events.value(report.event).id}));
            },
            [&](const scene::TakeAction& action) { return alone(operationOf(game, action)); },
            [&](const scene::Again& again) { return alone(operationOf(game, again)); },
            [&](const scene::SetValue& value) { return alone(operationOf(game, value)); },
            [](const auto&) { return Operations(moveNotOffered()); }},
        move);
}

Failure makeMove(Game& game, const scene::Move& move)
{
    const Operations operations = operationsOf(game, move);
    if (!operations)
        return operations.error();
    for (qsizetype index = 0; index < operations->size(); ++index) {
        if (const Failure failure = game.play(operations->at(index), index > 0))
            return failure;
    }
    return {};
}

} // namespace clockmaker::game
