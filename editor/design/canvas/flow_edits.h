#pragma once

#include "editor/design/canvas/stage.h"

/// What the canvas can do to the flow on show. Each is one step of undo, and selects what it makes.
namespace clockmaker {

/// Without a `corner`, the step goes where the layout puts it, or on free ground near what is selected.
StepId addStepOn(Stage& stage, StepKind kind, const std::optional<JumpSlot>& from,
                 std::optional<QPoint> corner);
/// After the selected row. Returns zero if the selected step can have no more.
RowId addRowOn(Stage& stage);
ItemId addNoteOn(Stage& stage, QPointF centre);
/// Around the selected steps, or else empty.
ItemId addGroupOn(Stage& stage, QPointF centre);

void linkOn(Stage& stage, const JumpSlot& slot, const Target& target);
/// These act on the stage's present line.
void unlinkPresentLine(Stage& stage);
void toggleEnd(Stage& stage);
void toggleArrow(Stage& stage);

/// Deletes the selected jump, row, or steps and notes, and says what led to them.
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
