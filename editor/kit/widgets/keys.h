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

} // namespace clockmaker
