#include "editor/design/canvas/navigation.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/steps/loops.h"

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

/// The lines of a box that the arrow keys stop at.
QList<const BoxLine*> stopsIn(const DiagramBox& box)
{
    QList<const BoxLine*> stops;
    for (const BoxLine& line : box.content.lines) {
        if (line.role == BoxLine::Role::Row || line.role == BoxLine::Role::Branch)
            stops << &line;
    }
    return stops;
}

/// -1 is the header.
qsizetype presentStop(const CanvasState& state, const QList<const BoxLine*>& stops)
{
    const std::optional<JumpSlot>& jump = state.marks().jump;
    const JumpSlot::Branch branch = jump ? jump->branch : JumpSlot::Branch::Exit;
    const auto stop = std::ranges::find_if(stops, [&](const BoxLine* line) {
        return line->slot.branch == branch && line->row == state.selection().row;
    });
    return stop == stops.end() ? -1 : stop - stops.begin();
}

void visitLine(CanvasState& state, const BoxLine& line)
{
    visitPlace(state, line.slot.step, line.row);
    if (line.slot.branch != JumpSlot::Branch::Exit)
        state.selectJump(line.slot);
}

} // namespace

void moveSelection(CanvasState& state, QPoint direction)
{
    const DiagramBox* from = state.diagram().boxOf(state.selection().steps.value(0));
    if (!from) {
        visitPlace(state, state.diagram().flow().start);
        return;
    }
    const QList<const BoxLine*> stops = stopsIn(*from);
    const qsizetype stop = presentStop(state, stops) + direction.y();
    if (direction.y() != 0 && stop == -1)
        visitPlace(state, from->content.step);
    else if (direction.y() != 0 && stop >= 0 && stop < stops.size())
        visitLine(state, *stops[stop]);
    else if (const DiagramBox* box = nearestBox(state.diagram(), *from, direction))
        visitPlace(state, box->content.step);
}

void followJump(CanvasState& state)
{
    const DiagramBox* box = state.selectedBox();
    if (!box)
        return;
    const QList<BoxLine>& lines = box->content.lines;
    const BoxLine* present = state.selection().row || state.marks().jump ? state.currentLine() : nullptr;
    const auto line = std::find_if(
        lines.begin() + (present ? present - lines.data() : 0), lines.end(), [present](const BoxLine& each) {
            return each.link && each.link->to.step &&
                   (!present ||
                    (each.slot.branch == present->slot.branch && (!each.row || each.row == present->row)));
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
    if (source && source->slot.branch != JumpSlot::Branch::Exit)
        visitLine(state, *source);
    else if (source)
        visitPlace(state, source->slot.step, source->slot.row);
}

void goToOpenRow(CanvasState& state)
{
    const QList<Step>& steps = state.diagram().flow().steps;
    const Loops loops(state.diagram().flow());
    const qsizetype first = indexOfId(steps, state.selection().step()) + 1;
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const Step& step = steps[(first + i) % steps.size()];
        // In a body, a row that leads nowhere ends the pass.
        if (const std::optional<JumpSlot> slot = firstOpenSlot(step);
            slot && (slot->branch == JumpSlot::Branch::Body || !loops.ownerOf(step.id))) {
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
    if (const BoxLine* line = state.currentLine();
        line && !line->link && line->slot.branch != JumpSlot::Branch::Exit)
        return line->slot;
    const Row* row = findById(box->step->rows, state.selection().row);
    if (row && !row->exit.end && !rollsAgain(*box->step, *row) &&
        allJumps(effectiveExit(*box->step, *row)).isEmpty())
        return JumpSlot{box->step->id, row->id};
    return firstOpenSlot(*box->step);
}

} // namespace clockmaker
