#pragma once

#include <QString>

class QTextDocument;

/// Qt's own ways to read and tidy text turn no-break spaces into plain ones. These keep them.
namespace clockmaker {

/// In place of QTextDocument::toPlainText().
QString typedText(const QTextDocument& document);
/// In place of QString::simplified().
QString onOneLine(QString text);

} // namespace clockmaker
