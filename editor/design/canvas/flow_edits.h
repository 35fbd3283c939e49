#pragma once

#include "editor/design/canvas/stage.h"

/// The canvas's edits of the displayed flow. Each is one undo step, and selects what it creates.
namespace clockmaker {

/// Without a `corner`, the step goes where the layout puts it, or in free space near the selection.
StepId addStepOn(Stage& stage, StepKind kind, const std::optional<JumpSlot>& from,
                 std::optional<QPoint> corner);
/// After the selected row. Returns zero if the selected step can have no more.
RowId addRowOn(Stage& stage);
ItemId addNoteOn(Stage& stage, QPointF centre);
/// Adds a group around the selected steps, or else an empty one.
ItemId addGroupOn(Stage& stage, QPointF centre);

void linkOn(Stage& stage, const JumpSlot& slot, const Target& target);
/// These act on Stage::presentLine().
void unlinkPresentLine(Stage& stage);
void toggleEnd(Stage& stage);
void toggleArrow(Stage& stage);

/// Deletes the selected jump, row, or steps and notes, and reports the jumps that led to them.
void deleteSelection(Stage& stage);
void makeStart(Stage& stage);
void extractSelection(Stage& stage);

/// The selected steps and notes, with all that the selected groups hold.
struct Movables {
    StepAreas steps;
    QHash<ItemId, QRect> annotations;
};
Movables movablesOn(const Stage& stage);
void moveOn(Stage& stage, const Movables& movables, QPoint distance, const QString& mergeKey = {});
void alignSelection(Stage& stage, Alignment alignment);
void tidyFlow(Stage& stage);

} // namespace clockmaker
