#include "editor/design/canvas/navigation.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker {
namespace {

void visitPlace(Stage& stage, StepId step, RowId row = {})
{
    stage.select({step}, row);
    stage.bringIntoSight(step, row);
}

const DiagramBox* nearestBox(const Diagram& diagram, const DiagramBox& from, QPoint direction)
{
    const auto anchor = [](const DiagramBox& box) { return QPointF(box.area.center().x(), box.area.top()); };
    const DiagramBox* nearest = nullptr;
    qreal least = 0;
    for (const DiagramBox& box : diagram.boxes()) {
        const QPointF offset = anchor(box) - anchor(from);
        const qreal along = QPointF::dotProduct(offset, direction);
        const qreal cost = along + ((direction.x() != 0 ? 8 : 1) * (offset.manhattanLength() - along));
        if (along > 0 && (!nearest || cost < least)) {
            nearest = &box;
            least = cost;
        }
    }
    return nearest;
}

} // namespace

void moveSelection(Stage& stage, QPoint direction)
{
    const Selection selection = stage.document().selection();
    const Flow& flow = stage.diagram().flow();
    const Step* step = findById(flow.steps, selection.steps.value(0));
    if (!step) {
        visitPlace(stage, flow.start);
        return;
    }
    // The header counts as row -1.
    const int row = indexOfId(step->rows, selection.row) + direction.y();
    if (direction.y() != 0 && !kindInfo(step->kind()).hasOneRow && row >= -1 && row < step->rows.size())
        visitPlace(stage, step->id, step->rows.value(row).id);
    else if (const DiagramBox* box = nearestBox(stage.diagram(), *stage.diagram().boxOf(step->id), direction))
        visitPlace(stage, box->content.step);
}

void followJump(Stage& stage)
{
    const DiagramBox* box = stage.diagram().boxOf(stage.document().selection().step());
    if (!box)
        return;
    const QList<BoxLine>& lines = box->content.lines;
    const BoxLine* present = stage.presentLine();
    const auto line = std::find_if(
        lines.begin() + (present ? present - lines.data() : 0), lines.end(), [present](const BoxLine& each) {
            return each.link && each.link->to.step && (!present || !each.row || each.row == present->row);
        });
    if (line != lines.end())
        visitPlace(stage, line->link->to.step, line->link->to.row);
}

void goBackToSource(Stage& stage)
{
    const StepId step = stage.document().selection().step();
    const BoxLine* source = nullptr;
    for (const DiagramBox& box : stage.diagram().boxes()) {
        for (const BoxLine& line : box.content.lines) {
            if (step && line.link && line.link->to.step == step &&
                (!source || (line.link->arrow && !source->link->arrow)))
                source = &line;
        }
    }
    if (source)
        visitPlace(stage, source->slot.step, source->slot.row);
}

void goToOpenRow(Stage& stage)
{
    const QList<Step>& steps = stage.diagram().flow().steps;
    const qsizetype first = indexOfId(steps, stage.document().selection().step()) + 1;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        if (const std::optional<JumpSlot> slot = firstOpenSlot(steps[(first + i) % steps.size()])) {
            visitPlace(stage, slot->step, slot->row);
            return;
        }
    }
    stage.document().tell(Tr::tr("Every row leads somewhere or ends."));
}

std::optional<JumpSlot> slotForNextStep(const Stage& stage)
{
    const Selection& selection = stage.document().selection();
    const Step* step = findById(stage.diagram().flow().steps, selection.step());
    if (!step)
        return std::nullopt;
    const Row* row = findById(step->rows, selection.row);
    if (row && !row->exit.end && allJumps(effectiveExit(*step, *row)).isEmpty())
        return JumpSlot{step->id, row->id};
    return firstOpenSlot(*step);
}

} // namespace clockmaker
