#include "editor/kit/game/answer_line.h"

#include <QKeyEvent>

namespace clockmaker {

bool AnswerLine::event(QEvent* event)
{
    if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress)
        return QLineEdit::event(event);
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool undoes = key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo);
    const bool isLetter = !key->modifiers().testFlag(Qt::ControlModifier) && !key->text().isEmpty() &&
                          key->text().front().isLetter();
    if ((undoes && text().isEmpty()) || (isLetter && validator() != nullptr)) {
        event->ignore();
        return false;
    }
    return QLineEdit::event(event);
}

} // namespace clockmaker
