#pragma once

#include <QString>

class QWidget;

/// Where Qt would take a user's text for markup, these keep it text.
namespace clockmaker {

/// For any tooltip, Qt::ToolTipRole included. A long one wraps.
QString plainToolTip(const QString& text);
void setPlainToolTip(QWidget* widget, const QString& text);

/// For actions, menus, tabs and stock buttons, where `&` would mark a shortcut. Button needs none.
QString plainMenuText(QString text);

} // namespace clockmaker
