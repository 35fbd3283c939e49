#include "editor/design/canvas/navigation.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

void visitPlace(CanvasState& state, StepId step, RowId row = {})
{
    state.select({step}, row);
    state.scrollIntoView(step, row);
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

void moveSelection(CanvasState& state, QPoint direction)
{
    const DiagramBox* from = state.diagram().boxOf(state.selection().steps.value(0));
    if (!from) {
        visitPlace(state, state.diagram().flow().start);
        return;
    }
    const Step& step = *from->step;
    // The header counts as row -1.
    const int row = indexOfId(step.rows, state.selection().row) + direction.y();
    if (direction.y() != 0 && !kindInfo(step.kind()).hasOneRow && row >= -1 && row < step.rows.size())
        visitPlace(state, step.id, step.rows.value(row).id);
    else if (const DiagramBox* box = nearestBox(state.diagram(), *from, direction))
        visitPlace(state, box->content.step);
}

void followJump(CanvasState& state)
{
    const DiagramBox* box = state.selectedBox();
    if (!box)
        return;
    const QList<BoxLine>& lines = box->content.lines;
    const BoxLine* present = state.currentLine();
    const auto line = std::find_if(
        lines.begin() + (present ? present - lines.data() : 0), lines.end(), [present](const BoxLine& each) {
            return each.link && each.link->to.step && (!present || !each.row || each.row == present->row);
        });
    if (line != lines.end())
        visitPlace(state, line->link->to.step, line->link->to.row);
}

void goBackToSource(CanvasState& state)
{
    const StepId step = state.selection().step();
    const BoxLine* source = nullptr;
    for (const DiagramBox& box : state.diagram().boxes()) {
        for (const BoxLine& line : box.content.lines) {
            if (step && line.link && line.link->to.step == step &&
                (!source || (line.link->arrow && !source->link->arrow)))
                source = &line;
        }
    }
    if (source)
        visitPlace(state, source->slot.step, source->slot.row);
}

void goToOpenRow(CanvasState& state)
{
    const QList<Step>& steps = state.diagram().flow().steps;
    const qsizetype first = indexOfId(steps, state.selection().step()) + 1;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        if (const std::optional<JumpSlot> slot = firstOpenSlot(steps[(first + i) % steps.size()])) {
            visitPlace(state, slot->step, slot->row);
            return;
        }
    }
    state.document().tell(Tr::tr("Every row leads somewhere or ends."));
}

std::optional<JumpSlot> slotForNextStep(const CanvasState& state)
{
    const DiagramBox* box = state.selectedBox();
    if (!box)
        return std::nullopt;
    const Row* row = findById(box->step->rows, state.selection().row);
    if (row && !row->exit.end && allJumps(effectiveExit(*box->step, *row)).isEmpty())
        return JumpSlot{box->step->id, row->id};
    return firstOpenSlot(*box->step);
}

} // namespace clockmaker
