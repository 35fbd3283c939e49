#pragma once

#include "editor/design/canvas/stage.h"

/// The selection goes on the clipboard in the text form, so it can be pasted into another project or a
/// letter.
namespace clockmaker {

void copySelection(const Stage& stage);
/// Pastes on free ground near `centre`. Anything but steps changes nothing, and the user is told why.
void pasteOn(Stage& stage, QPointF centre);
/// Leaves the clipboard alone.
void duplicateSelection(Stage& stage);
/// Of the selection, or else of the whole flow.
void copyPicture(const Stage& stage);

/// Whether the clipboard holds something other than steps that could be an article or a table.
bool clipboardNeedsImport();

} // namespace clockmaker
