#pragma once

#include "editor/design/canvas/canvas_state.h"

/// The canvas's edits of the displayed flow. Each is one undo step, and selects what it creates.
namespace clockmaker {

/// Without a `corner`, the step goes where the layout puts it, or in free space near the selection.
StepId addStepOn(CanvasState& state, StepKind kind, const std::optional<JumpSlot>& from,
                 std::optional<QPoint> corner);
/// After the selected row. Returns zero if the selected step can have no more.
RowId addRowOn(CanvasState& state);
ItemId addNoteOn(CanvasState& state, QPointF centre);
/// Adds a group around the selected steps, or else an empty one.
ItemId addGroupOn(CanvasState& state, QPointF centre);

/// `change` is one of the edits in links.h.
void editCurrentLine(CanvasState& state, const QString& description,
                     void (*change)(Design&, FlowId, const JumpSlot&));

/// Deletes the selected jump, row, or steps and notes, and reports the jumps that led to them.
void deleteSelection(CanvasState& state);
void makeStart(CanvasState& state);
void extractSelection(CanvasState& state);
void loopSelection(CanvasState& state);
/// Makes the line's row run a flow; or, for the line of a loop's body, makes each pass run it.
void runFlowFrom(CanvasState& state, const BoxLine& line, FlowId callee);

/// The selected steps and notes, with all that the selected groups hold.
struct MovableItems {
    StepAreas steps;
    QHash<ItemId, QRect> annotations;
};
MovableItems movableItemsOn(const CanvasState& state);
void moveOn(CanvasState& state, const MovableItems& movables, QPoint distance, const QString& mergeKey = {});
void alignSelection(CanvasState& state, Alignment alignment);
void tidyFlow(CanvasState& state);

} // namespace clockmaker
