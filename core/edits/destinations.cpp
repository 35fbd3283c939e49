#include "core/edits/destinations.h"

#include "core/base/tr.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker {
namespace {

QString endWord()
{
    return Tr::tr("end", "typed in place of the number of a step");
}

Target targetOrNewStep(Design& design, FlowId flow, const QString& label)
{
    if (Target found = findTarget(*findById(design.flows, flow), label); found.step)
        return found;
    if (label == targetLabel({}, {}))
        return {};
    // No text could cite such a step, so the jump is left broken for the checker to report.
    if (label.contains(u'{') || label.contains(u'}'))
        return {.lost = label};
    Step step = newStep(defaultStepKind);
    step.label = label;
    return {.step = addStep(design, flow, step)};
}

} // namespace

QString destinationsOf(const Flow& flow, const Exit& exit)
{
    QStringList labels;
    for (const Jump& jump : exit.jumps)
        labels << targetLabel(flow, jump.to);
    if (exit.end)
        labels << endWord();
    return labels.join(", ");
}

void setDestinations(Design& design, FlowId flow, StepId step, RowId row, const QString& typed)
{
    if (!findStep(design, flow, step))
        return;
    QList<Target> targets;
    bool ends = false;
    for (const QString& piece : typed.split(u',')) {
        const QString label = piece.simplified();
        if (label.compare(endWord(), Qt::CaseInsensitive) == 0)
            ends = true;
        else if (!label.isEmpty())
            targets << targetOrNewStep(design, flow, label);
    }

    Step& owner = *findStep(design, flow, step);
    Row* line = findById(owner.rows, row);
    Exit& exit = line ? line->exit : owner.exit;
    const QList<Jump> old = std::exchange(exit.jumps, {});
    for (qsizetype index = 0; index < targets.size(); ++index) {
        // A number that was typed over keeps the condition of the jump that stood there.
        const bool inPlace = old.size() == targets.size() && !targets.contains(old[index].to);
        const auto same = old.value(index).to == targets[index] || inPlace
                              ? old.begin() + index
                              : std::ranges::find(old, targets[index], &Jump::to);
        exit.jumps.emplaceBack(same == old.end() ? Jump{} : *same).to = targets[index];
    }
    exit.end = ends;
}

} // namespace clockmaker
