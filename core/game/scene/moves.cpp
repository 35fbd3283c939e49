#include "core/game/scene/moves.h"

#include "core/base/overloaded.h"
#include "core/base/tr.h"
#include "core/game/lines.h"
#include "core/game/offers.h"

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

/// For a move that answers the pending request.
Operations answering(const Game& game, const std::function<Result<Answer>(const Position&)>& answerIn)
{
    if (!game.position().request.wantsAnswer())
        return Error{Tr::tr("Nothing is being asked.")};
    const Result<Answer> answer = answerIn(game.position());
    return answer ? alone(GameOperation(*answer)) : answer.error();
}

Operations answersToLines(const Game& game, const scene::ReadLines& read)
{
    const QList<Line> lines = openLines(game);
    const int count = read.untrue + int{read.nextIsTrue};
    if (read.untrue < 0 || count == 0 || count > lines.size())
        return moveNotOffered();
    QList<GameOperation> answers;
    for (int index = 0; index < count; ++index) {
        for (const Answer& answer : lines[index].answers(index == read.untrue))
            answers << answer;
    }
    return answers;
}

Operations remedyOf(const Position& position, const scene::Resume& resume)
{
    for (const Trail& trail : trailsOf(position)) {
        if (trail.id != resume.trail || trail.status != Trail::Status::Paused)
            continue;
        if (const QList<OfferedMove> ways = faultRemedies(position, trail);
            resume.remedy >= 0 && resume.remedy < ways.size())
            return alone(ways[resume.remedy].operation);
    }
    return moveNotOffered();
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
            [&](scene::Roll) {
                return answering(game, [&](const Position&) { return game.assumedAnswer(); });
            },
            [&](const scene::GiveDice& thrown) {
                return answering(game, [&](const Position& position) {
                    return answerWithDice(position, {thrown.faces.begin(), thrown.faces.end()});
                });
            },
            [&](scene::GiveTotal given) {
                return answering(game,
                                 [&](const Position& position) { return answerWith(position, given.total); });
            },
            [&](scene::Choose chosen) {
                return answering(
                    game, [&](const Position& position) { return answerWithOption(position, chosen.value); });
            },
            [&](const scene::Type& typed) {
                return answering(game, [&](const Position& position) {
                    return readAnswer(position, QString::fromStdString(typed.text));
                });
            },
            [&](const scene::ReadLines& read) { return answersToLines(game, read); },
            [&](const scene::Resume& resume) { return remedyOf(game.position(), resume); },
            [](scene::HostCommand) { return Operations(moveNotOffered()); }},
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
