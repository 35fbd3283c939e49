#pragma once

#include <QKeyEvent>

namespace clockmaker {

/// On the main keys or on the keypad.
inline bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

/// Without Ctrl, Alt or Meta.
inline bool isPlainKey(const QKeyEvent& press)
{
    return !press.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

/// A plain key that writes or deletes a character.
inline bool isTypingKey(const QKeyEvent& press)
{
    return isPlainKey(press) &&
           (press.key() < Qt::Key_Escape || press.key() == Qt::Key_Delete || press.key() == Qt::Key_Insert);
}

/// The way that an arrow key points. Null for any other key.
inline QPoint directionOfKey(int key)
{
    return {int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
            int{key == Qt::Key_Down} - int{key == Qt::Key_Up}};
}

} // namespace clockmaker
