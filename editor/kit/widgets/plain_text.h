#pragma once

#include <QStringList>

class QFont;
class QTextDocument;
class QWidget;

namespace clockmaker {

// These escape a user's text where Qt would interpret it as markup.

/// For any tooltip, Qt::ToolTipRole included. A long one wraps.
QString plainToolTip(const QString& text);
void setPlainToolTip(QWidget* widget, const QString& text);

/// For actions, menus, tabs and stock buttons, where `&` would mark a shortcut. Button needs none.
QString plainMenuText(QString text);

// Qt's own ways to read and tidy text turn no-break spaces into plain ones. These keep them.

/// In place of QTextDocument::toPlainText().
QString typedText(const QTextDocument& document);
/// In place of QString::simplified().
QString onOneLine(QString text);

/// Breaks plain text between words. The last of `mostLines` has all that is left, whether or not it fits.
QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines);

} // namespace clockmaker
