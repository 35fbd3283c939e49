#include "core/edits/kind_change.h"

#include "core/edits/flow_calls.h"
#include "core/edits/roll_faces.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"

namespace clockmaker {
namespace {

/// Whether the row has no more content than the row of a new step.
bool isUnused(const Row& row)
{
    return row == Row{.id = row.id, .letter = row.letter, .faces = row.faces, .fallback = row.fallback};
}

/// Chooses a die for the faces that the rows still have, or shares a die out among rows that have none.
void fitDice(Step& step)
{
    std::int64_t highest = 0;
    for (const Row& row : std::as_const(step.rows)) {
        for (const FaceRange& range : parseFaces(row.faces.value(0).text).value_or(QList<FaceRange>{}))
            highest = std::max({highest, range.low.value_or(0), range.high.value_or(0)});
    }
    const std::int64_t needed = highest > 0 ? highest : step.rows.size();
    std::int64_t sides = 100;
    for (const std::int64_t usual : {20, 12, 10, 8, 6})
        sides = usual >= needed ? usual : sides;
    std::get<RollRule>(step.rule).dice = {u'd' + QString::number(sides)};
    if (highest == 0)
        spreadRows(step, 0, QList<double>(step.rows.size(), 1));
}

StepId moveRowsOn(Design& design, FlowId flow, StepId from)
{
    const Step old = *findStep(design, flow, from);
    const StepId to = addStep(
        design, flow,
        {.title = old.title, .rule = old.rule, .gives = old.gives, .exit = old.exit, .secret = old.secret});
    findStep(design, flow, to)->rows = old.rows;

    const auto mend = [from, to](Target& target) {
        if (target.step == from && target.row)
            target.step = to;
    };
    for (Step& step : findById(design.flows, flow)->steps)
        forEachJump(step, [&mend](Jump& jump) { mend(jump.to); });
    for (WorkedExample& example : design.workedExamples) {
        if (example.endsAt)
            mend(*example.endsAt);
    }
    Step& emptied = *findStep(design, flow, from);
    emptied.rows.clear();
    emptied.gives = {};
    emptied.exit = {.jumps = {Jump{{.step = to}}}};
    return to;
}

/// What a loop did in each pass, the first row of `step` now does once.
void keepPass(const Design& design, const EachRule& loop, Step& step)
{
    Row& row = step.rows.first();
    if (!loop.body.isEmpty()) {
        // The way out of the loop is left to the other rows.
        if (step.exit.isEmpty())
            step.exit = row.exit;
        row.exit = {.jumps = loop.body};
    } else if (RunFlow run = loop.run; !run.flow.isEmpty()) {
        if (run.subject.isEmpty() && footprintOf(step.rule).searches &&
            runsFor(design, run.flow, loop.among.sheet))
            run.subject = {candidateOf(loop.among).name};
        row.effects.prepend({run});
    }
}

} // namespace

StepId changeKind(Design& design, FlowId flow, StepId step, StepKind kind)
{
    const Step* found = findStep(std::as_const(design), flow, step);
    if (!found || found->kind() == kind)
        return {};
    const bool hadOneRow = kindInfo(found->kind()).hasOneRow;
    StepId sequel;
    if (kindInfo(kind).hasOneRow) {
        const QList<Row> surplus = found->rows.mid(1);
        if (std::ranges::all_of(surplus, isUnused)) {
            for (const Row& row : surplus)
                removeRow(design, flow, step, row.id);
        } else {
            sequel = moveRowsOn(design, flow, step);
        }
    }
    Step& changed = *findStep(design, flow, step);
    const StepRule old = changed.rule;
    changed.rule = kindInfo(kind).create({.search = footprintOf(old).searches});
    if (changed.rows.isEmpty())
        addRow(design, flow, step);
    if (const auto* loop = std::get_if<EachRule>(&old))
        keepPass(design, *loop, changed);
    if (hadOneRow && isUnused(changed.rows.first())) {
        for (const Row& row : newStep(kind).rows.mid(1))
            addRow(design, flow, step, {.fallback = row.fallback});
    }
    if (changed.uses(RowField::Faces))
        fitDice(changed);
    return sequel;
}

} // namespace clockmaker
