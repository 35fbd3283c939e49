#pragma once

#include "editor/design/canvas/stage.h"

/// Moving the selection from the keyboard.
namespace clockmaker {

/// Up and down pass through the rows of the selected step; beyond them, and sideways, it goes to the nearest
/// step that way. With nothing selected it goes to the start.
void moveSelection(Stage& stage, QPoint direction);
/// To where the selected row, or else the step's first jump, leads.
void followJump(Stage& stage);
/// To the row that leads to the selected step, by an arrow if any does.
void goBackToSource(Stage& stage);
/// To the next row in the flow that neither leads anywhere nor ends.
void goToOpenRow(Stage& stage);

/// Where a step added from the keyboard is linked from: the selected row if it leads nowhere, or else the
/// selected step's first such row.
std::optional<JumpSlot> slotForNextStep(const Stage& stage);

} // namespace clockmaker
