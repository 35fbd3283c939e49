#include "editor/kit/fields/undo_keys.h"

#include "editor/document/document.h"

#include <QKeyEvent>
#include <QWidget>

namespace clockmaker {
namespace {

class UndoKeyFilter : public QObject {
public:
    UndoKeyFilter(QWidget* field, Document& document) : QObject(field), m_document(document) {}

    bool eventFilter(QObject* watched, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        const bool undoes = press->matches(QKeySequence::Undo);
        if (!undoes && !press->matches(QKeySequence::Redo))
            return false;
        // Leaving the field puts a name being typed into the history, so that it is what gets undone.
        auto* field = static_cast<QWidget*>(watched);
        field->clearFocus();
        field->setFocus();
        if (undoes)
            m_document.undoStack()->undo();
        else
            m_document.undoStack()->redo();
        return true;
    }

private:
    Document& m_document;
};

} // namespace

void shareUndoKeys(QWidget* field, Document& document)
{
    field->installEventFilter(new UndoKeyFilter(field, document));
}

} // namespace clockmaker
