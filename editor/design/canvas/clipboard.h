#pragma once

#include "editor/design/canvas/canvas_state.h"

/// Copies the selection in the text form, so that it can be pasted into another project or a message.
namespace clockmaker {

void copySelection(const CanvasState& state);
/// Pastes in free space near `centre`. If the clipboard holds no steps, it only tells the user so.
void pasteOn(CanvasState& state, QPointF centre);
/// Leaves the clipboard alone.
void duplicateSelection(CanvasState& state);
/// Copies a picture of the selection, or else of the whole flow.
void copyPicture(const CanvasState& state);

/// Whether the clipboard holds something other than steps that could be an article or a table.
bool clipboardNeedsImport();

} // namespace clockmaker
