#include "editor/kit/widgets/typed_text.h"

#include <QRegularExpression>
#include <QTextDocument>

namespace clockmaker {

QString typedText(const QTextDocument& document)
{
    return document.toRawText()
        .replace(QChar::ParagraphSeparator, u'\n')
        .replace(QChar::LineSeparator, u'\n');
}

QString onOneLine(QString text)
{
    static const QRegularExpression breakingSpaces(R"([ \t\v]+)");
    return text.replace(breakingSpaces, " ").trimmed();
}

} // namespace clockmaker
