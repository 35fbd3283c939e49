#include "editor/fields/undo_keys.h"

#include "editor/document/document.h"

#include <QKeyEvent>
#include <QWidget>

namespace clockmaker {
namespace {

class UndoKeyFilter : public QObject {
public:
    UndoKeyFilter(QWidget* field, Document& document) : QObject(field), m_document(document) {}

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() != QEvent::KeyPress)
            return false;
        const auto* press = static_cast<QKeyEvent*>(event);
        if (press->matches(QKeySequence::Undo))
            m_document.undoStack()->undo();
        else if (press->matches(QKeySequence::Redo))
            m_document.undoStack()->redo();
        else
            return false;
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
