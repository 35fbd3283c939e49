#pragma once

#include "editor/design/canvas/canvas_state.h"

/// Moving the selection from the keyboard.
namespace clockmaker {

/// Up and down pass through the rows and branches of the selected step; beyond them, and sideways, it goes to
/// the nearest step that way. With nothing selected it goes to the start.
void moveSelection(CanvasState& state, QPoint direction);
/// Moves to the target of the selected row, or else of the step's first jump.
void followJump(CanvasState& state);
/// Moves to a row that leads to the selected step, preferring one with an arrow.
void goBackToSource(CanvasState& state);
/// Moves to the next row in the flow that neither leads anywhere nor ends.
void goToOpenRow(CanvasState& state);

/// Where a step added from the keyboard is linked from: the selected row or branch if it leads nowhere, or
/// else the selected step's first such row.
std::optional<JumpSlot> slotForNextStep(const CanvasState& state);

} // namespace clockmaker
