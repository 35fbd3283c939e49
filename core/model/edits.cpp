#include "core/model/edits.h"

#include "core/model/lookup.h"
#include "core/model/naming.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

/// Calls `mend` on every target in the flow and in the worked examples.
template <class Mend>
void mendTargets(Design& design, Flow& flow, Mend mend)
{
    for (Step& step : flow.steps)
        forEachJump(step, [&mend](Jump& jump) { mend(jump.to); });
    for (WorkedExample& example : design.workedExamples) {
        if (example.endsAt)
            mend(*example.endsAt);
    }
}

} // namespace

FlowId addFlow(Design& design, const QString& title)
{
    static const QRegularExpression gaps(R"([^\p{L}\p{N}]+)");
    QStringList taken;
    for (const Flow& flow : std::as_const(design.flows))
        taken << flow.name;
    const QString name = title.toLower().split(gaps, Qt::SkipEmptyParts).join(u'-');

    Flow flow;
    flow.id = design.newId<FlowId>();
    flow.name = uniqueName(name.isEmpty() ? QStringLiteral("flow") : name, taken, u'-');
    if (displayName(flow) != title)
        flow.title = title;
    design.flows << flow;
    return flow.id;
}

StepId addStep(Design& design, FlowId flow, Step step)
{
    Flow* owner = findById(design.flows, flow);
    if (!owner)
        return {};
    step.id = design.newId<StepId>();
    for (Row& row : step.rows)
        row.id = design.newId<RowId>();
    if (step.label.isEmpty() || findStepByLabel(*owner, step.label))
        step.label = nextStepLabel(*owner);
    if (owner->steps.isEmpty())
        owner->start = step.id;
    owner->steps << step;
    return step.id;
}

RowId addRow(Design& design, FlowId flow, StepId step, Row row, qsizetype index)
{
    Step* owner = findStep(design, flow, step);
    if (!owner)
        return {};
    row.id = design.newId<RowId>();
    if (row.letter.isEmpty())
        row.letter = nextRowLetter(*owner);
    owner->rows.insert(index < 0 ? owner->rows.size() : std::min(index, owner->rows.size()), row);
    return row.id;
}

void removeSteps(Design& design, FlowId flow, const QSet<StepId>& steps)
{
    Flow* owner = findById(design.flows, flow);
    if (!owner)
        return;
    const Flow before = *owner;
    owner->steps.removeIf([&steps](const Step& step) { return steps.contains(step.id); });
    mendTargets(design, *owner, [&](Target& target) {
        if (steps.contains(target.step))
            target = {.lost = targetLabel(before, target)};
    });
    if (steps.contains(owner->start))
        owner->start = owner->steps.isEmpty() ? StepId{} : owner->steps.first().id;
}

void removeRow(Design& design, FlowId flow, StepId step, RowId row)
{
    Step* owner = findStep(design, flow, step);
    if (!owner)
        return;
    owner->rows.removeIf([row](const Row& candidate) { return candidate.id == row; });
    mendTargets(design, *findById(design.flows, flow), [row](Target& target) {
        if (target.row == row)
            target.row = {};
    });
}

} // namespace clockmaker
