#include "core/analysis/checker/route_findings.h"

#include "core/analysis/checker/fixes.h"
#include "core/analysis/checker/jump_fixes.h"
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "core/wording/titles.h"

namespace clockmaker {
namespace {

using Code = Problem::Code;

Finding routeWarning(Code code, const Place& place, const QString& headline, const QString& detail,
                     const QList<Fix>& fixes = {})
{
    return makeFinding(code, Problem::Severity::Warning, place, headline, detail, fixes);
}

Finding unreachableRow(const Flow& flow, const Step& step, const Row& row, const QString& reason)
{
    const Place place{flow.id, step.id, row.id};
    return routeWarning(Code::UnreachableRow, place,
                        Tr::tr("In step %1, row %2 is never taken.").arg(step.label, row.letter), reason,
                        {deletingFix(place, Tr::tr("Delete row %1").arg(row.letter))});
}

QString whyUnreachable(const Step& step, int row, bool topIsReached)
{
    const bool takesFirstRow = !step.uses(RowField::Faces) && !step.uses(RowField::Weight);
    for (int above = row - 1; takesFirstRow && above >= 0; --above) {
        const Row& blocking = step.rows[above];
        if (alwaysHolds(step, blocking) && !readsOn(step, blocking) &&
            (above == 0 || !alwaysHolds(step, step.rows[above - 1])))
            return Tr::tr("Row %1 above it has no condition, so it always wins.").arg(blocking.letter);
    }
    for (int above = 0; above < row; ++above) {
        const Row& blocking = step.rows[above];
        if (isNeverSkipped(step, blocking) && !alwaysHolds(step, blocking) && !readsOn(step, blocking))
            return Tr::tr("Row %1 above it has no condition, and has a jump for when its percentage fails.")
                .arg(blocking.letter);
    }
    if (!topIsReached)
        return Tr::tr("Every jump into the step leads to another row.");
    return step.uses(RowField::Faces) ? Tr::tr("The dice cannot give any of its faces.")
                                      : Tr::tr("Nothing leads to it.");
}

bool leadsNowhere(const Step& step, const Row& row)
{
    const Exit exit = effectiveExit(step, row);
    const bool everyWaitLeadsOn =
        !exit.waits.isEmpty() && std::ranges::none_of(exit.waits, &QList<Jump>::isEmpty, &Wait::jumps);
    return exit.jumps.isEmpty() && !exit.end && !everyWaitLeadsOn && !readsOn(step, row) &&
           !rollsAgain(step, row) && !alwaysEndsGame(row.effects);
}

Fix rowFix(const Place& place, const QString& title, void (*edit)(Row&))
{
    return stepFix(place, title, [row = place.row, edit](Step& step) {
        if (Row* found = findById(step.rows, row))
            edit(*found);
    });
}

void checkUnusedJumps(const Place& place, const Step& step, const Row& row, QList<Finding>& findings)
{
    const bool rolls = rollsAgain(step, row);
    if ((rolls || readsOn(step, row)) && !(row.exit.jumps.isEmpty() && row.exit.waits.isEmpty())) {
        const bool jumps = !allJumps(row.exit).isEmpty();
        findings << routeWarning(
            Code::UnusedJump, place,
            (jumps ? Tr::tr("In step %1, the jump of row %2 is never taken.")
                   : Tr::tr("In step %1, row %2 never waits."))
                .arg(step.label, row.letter),
            rolls ? Tr::tr("The row rolls again instead.") : Tr::tr("The row reads on instead."),
            {rowFix(place, jumps ? Tr::tr("Remove the jump") : Tr::tr("Remove the wait"),
                    [](Row& edited) { edited.exit = {}; }),
             rowFix(place, rolls ? Tr::tr("Do not roll again") : Tr::tr("Do not read on"),
                    [](Row& edited) { edited.rollAgain = edited.readOn = false; })});
    }
    if (step.uses(RowField::Percent) && row.percent.isEmpty() && !row.otherwise.isEmpty()) {
        findings << routeWarning(
            Code::UnusedJump, place,
            Tr::tr("In step %1, row %2 has a jump for when its percentage fails.")
                .arg(step.label, row.letter),
            Tr::tr("It has no percentage, so that jump is never taken."),
            {rowFix(place, Tr::tr("Remove the jump"), [](Row& edited) { edited.otherwise.clear(); })});
    }
}

void checkRows(const Flow& flow, const FlowGraph& graph, int index, QList<Finding>& findings)
{
    const Step& step = flow.steps[index];
    QList<const Row*> deadEnds;
    for (int row = 0; row < step.rows.size(); ++row) {
        if (!graph.reaches(index, row))
            findings << unreachableRow(flow, step, step.rows[row],
                                       whyUnreachable(step, row, graph.reachesTop(index)));
        else if (leadsNowhere(step, step.rows[row]))
            deadEnds << &step.rows[row];
        checkUnusedJumps({flow.id, step.id, step.rows[row].id}, step, step.rows[row], findings);
    }
    if (graph.rollsForEver(index)) {
        findings << makeFinding(Code::EndlessLoop, Problem::Severity::Error, {flow.id, step.id},
                                Tr::tr("In step %1, every row rolls again.").arg(step.label),
                                Tr::tr("Play would go on rolling for ever."));
    }
    // In a body, a trail with nowhere to go has finished its part of the pass.
    if (graph.loops().ownerOf(step.id))
        return;

    const QString advice = Tr::tr("It has no jump, and is not marked as an end.");
    const auto report = [&](RowId row, const QString& headline) {
        const Place place{flow.id, step.id, row};
        findings << routeWarning(Code::DeadEnd, place, headline, advice,
                                 {endingFix(place, Tr::tr("Mark it as an end"))});
    };
    if (deadEnds.size() == step.rows.size() && step.exit.jumps.isEmpty() && !step.exit.end) {
        report({}, Tr::tr("Step %1 leads nowhere.").arg(step.label));
        return;
    }
    for (const Row* row : std::as_const(deadEnds))
        report(row->id, Tr::tr("In step %1, row %2 leads nowhere.").arg(step.label, row->letter));
}

QString loopStepsText(const Flow& flow, const QList<StepId>& loop)
{
    constexpr qsizetype mostSteps = 8;
    QStringList labels;
    for (const StepId step : loop.mid(0, mostSteps))
        labels << targetLabel(flow, {step});
    if (loop.size() > mostSteps)
        labels << Tr::tr("others");
    return listed(labels);
}

} // namespace

QList<Finding> checkRoutes(const Flow& flow, const FlowGraph& graph)
{
    if (flow.steps.isEmpty())
        return {};

    const int start = graph.start();
    QList<Finding> findings;
    int endless = graph.canEnd(start) ? -1 : start;
    for (int index = 0; index < flow.steps.size(); ++index) {
        const Step& step = flow.steps[index];
        const Place place{flow.id, step.id};
        if (!graph.reaches(index)) {
            findings << routeWarning(
                Code::UnreachableStep, place, Tr::tr("Step %1 is never reached.").arg(step.label),
                Tr::tr("No way leads to it from the start, step %1.").arg(flow.steps[start].label),
                {deletingFix(place, Tr::tr("Delete step %1").arg(step.label))});
        } else if (!alwaysEndsGame(step.effects)) {
            checkRows(flow, graph, index, findings);
        }
        if (endless < 0 && graph.reachesTop(index) && !graph.canEnd(index))
            endless = index;
    }
    if (endless >= 0) {
        const Step& step = flow.steps[endless];
        findings << routeWarning(Code::NoEnding, {flow.id, step.id},
                                 endless == start
                                     ? Tr::tr("“%1” has no ending.").arg(displayName(flow))
                                     : Tr::tr("There is no ending after step %1.").arg(step.label),
                                 Tr::tr("Whatever happens, a trail goes on until the player closes it."));
    }
    return findings;
}

Finding impossibleRowFinding(const Flow& flow, const Step& step, const Row& row)
{
    return unreachableRow(
        flow, step, row,
        step.uses(RowField::Faces)
            ? Tr::tr("The dice and modifiers cannot come to any of its faces.")
            : Tr::tr("Its condition never holds, or an earlier row wins whenever it does."));
}

Finding noRowHoldsFinding(const Flow& flow, const Step& step, const search::Counterexample& ending)
{
    const Place place{flow.id, step.id};
    return routeWarning(Code::DeadEnd, place,
                        Tr::tr("Step %1 leads nowhere if no row applies.").arg(step.label),
                        ending.caseDescription.isEmpty()
                            ? Tr::tr("The step has no jump of its own, and is not marked as an end.")
                            : Tr::tr("That happens when %1.").arg(ending.caseDescription),
                        {endingFix(place, Tr::tr("Let the trail end there"))});
}

Finding endlessTriggersFinding(const Design& design, const search::Counterexample& counterexample)
{
    QStringList names;
    for (const int trigger : counterexample.triggers)
        names << Tr::tr("“%1”").arg(displayName(design.triggers[trigger]));
    const bool isAlone = names.size() == 1;
    QStringList detail{isAlone ? Tr::tr("Its own flow turns its condition to no and back to yes.")
                               : Tr::tr("The flow of each turns the condition of another to yes.")};
    if (!counterexample.caseDescription.isEmpty())
        detail << Tr::tr("That happens when %1.").arg(counterexample.caseDescription);
    detail << Tr::tr("Play would stop there.");

    const Trigger& last = design.triggers[counterexample.triggers.last()];
    const Fix once{Tr::tr("Let “%1” fire only once").arg(displayName(last)), [id = last.id](Design& edited) {
                       if (Trigger* trigger = findById(edited.triggers, id))
                           trigger->once = true;
                   }};
    return makeFinding(Code::EndlessLoop, Problem::Severity::Error,
                       {.item = design.triggers[counterexample.triggers.first()].id},
                       (isAlone ? Tr::tr("The trigger %1 fires itself for ever.")
                                : Tr::tr("The triggers %1 fire each other for ever."))
                           .arg(listed(names)),
                       detail.join(u' '), {once});
}

Finding loopFinding(const Flow& flow, const Step& step, const search::Counterexample& counterexample,
                    Problem::Severity severity)
{
    const QString when = counterexample.caseDescription.isEmpty()
                             ? Tr::tr("Nothing on the way can break out of it.")
                             : Tr::tr("That happens when %1.").arg(counterexample.caseDescription);
    if (counterexample.fault == engine::Fault::TooManyTrails) {
        return makeFinding(Code::EndlessLoop, severity, counterexample.place,
                           Tr::tr("Step %1 runs flows or forks trails without end.").arg(step.label), when);
    }
    const QString headline =
        counterexample.loop.size() > 1
            ? Tr::tr("Play goes round steps %1 for ever.").arg(loopStepsText(flow, counterexample.loop))
            : Tr::tr("Play repeats step %1 for ever.").arg(step.label);

    // Offer to end the row only if jumping back is all that it does.
    QList<Fix> fixes;
    const Row* row = findById(step.rows, counterexample.place.row);
    if (row && allJumps(effectiveExit(step, *row)).size() == 1)
        fixes << endingFix(
            counterexample.place,
            Tr::tr("End the trail at %1")
                .arg(step.rows.size() == 1 ? step.label : targetLabel(flow, {step.id, row->id})));
    return makeFinding(Code::EndlessLoop, severity, counterexample.place, headline, when, fixes);
}

} // namespace clockmaker
