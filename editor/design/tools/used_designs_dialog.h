#pragma once

#include "editor/kit/widgets/dialog.h"

class QVBoxLayout;

namespace clockmaker {

class Document;
class InlineMessage;

/// Lists the designs whose parts this one has a copy of, and adds, refreshes and removes them.
class UsedDesignsDialog : public Dialog {
    Q_OBJECT

public:
    explicit UsedDesignsDialog(Document& document, QWidget* parent = nullptr);

private:
    /// `file` is a project, a design in the text form, or `example:NAME`.
    void use(const QString& file);
    void listUsed();

    Document& m_document;
    QVBoxLayout* m_used;
    InlineMessage* m_message;
};

} // namespace clockmaker
