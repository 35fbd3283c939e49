#include "core/model/lookup.h"

namespace clockmaker {
namespace {

QString labelWithLetter(const Step& step, const Row& row)
{
    const bool endsInDigit = !step.label.isEmpty() && step.label.back().isDigit();
    return endsInDigit ? step.label + row.letter : step.label + u'.' + row.letter;
}

} // namespace

Step* findStep(Design& design, FlowId flow, StepId step)
{
    Flow* owner = findById(design.flows, flow);
    return owner ? findById(owner->steps, step) : nullptr;
}

const Step* findStep(const Design& design, FlowId flow, StepId step)
{
    const Flow* owner = findById(design.flows, flow);
    return owner ? findById(owner->steps, step) : nullptr;
}

const Step* findStepByLabel(const Flow& flow, const QString& label)
{
    const auto found = std::ranges::find(flow.steps, label, &Step::label);
    return found == flow.steps.end() ? nullptr : &*found;
}

QString targetLabel(const Flow& flow, const Target& target)
{
    return targetLabel(findById(flow.steps, target.step), target);
}

QString targetLabel(const Step* step, const Target& target)
{
    if (!step)
        return target.lost.isEmpty() ? QStringLiteral("?") : target.lost;
    const Row* row = target.row ? findById(step->rows, target.row) : nullptr;
    return row ? labelWithLetter(*step, *row) : step->label;
}

Target findTarget(const Flow& flow, const QString& label)
{
    if (const Step* step = findStepByLabel(flow, label))
        return {.step = step->id};
    for (const Step& step : flow.steps) {
        if (!label.startsWith(step.label))
            continue;
        for (const Row& row : step.rows) {
            if (label == labelWithLetter(step, row) || label == step.label + u'.' + row.letter)
                return {.step = step.id, .row = row.id};
        }
    }
    return {.lost = label};
}

const Flow* openingFlow(const Design& design)
{
    if (!design.opening.isEmpty())
        return findByName(design.flows, design.opening.text);
    const bool hasPhases = !std::ranges::all_of(design.clocks, &QList<Phase>::isEmpty, &Clock::phases);
    if (hasPhases || !design.actions.isEmpty() || design.flows.isEmpty())
        return nullptr;
    return &design.flows.first();
}

} // namespace clockmaker
