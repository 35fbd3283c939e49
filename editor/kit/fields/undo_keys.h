#pragma once

class QWidget;

namespace clockmaker {

class Document;

/// Makes the undo and redo keys in a text field work on the document's history, which already holds what is
/// typed there, and not on the field's own.
void shareUndoKeys(QWidget* field, Document& document);

} // namespace clockmaker
