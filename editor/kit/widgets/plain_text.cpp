#include "editor/kit/widgets/plain_text.h"

#include "core/render/theme/measured_texts.h"

#include <QRegularExpression>
#include <QTextDocument>
#include <QTextLayout>
#include <QWidget>

namespace clockmaker {
namespace {

QStringList wrapAfresh(const QString& text, const QFont& font, int width, int mostLines)
{
    const QString words = text.simplified();
    QTextLayout layout(words, font);
    QStringList lines;
    layout.beginLayout();
    for (QTextLine line = layout.createLine(); line.isValid(); line = layout.createLine()) {
        line.setLineWidth(width);
        const bool isLast = lines.size() + 1 >= mostLines;
        lines << words.mid(line.textStart(), isLast ? -1 : line.textLength()).trimmed();
        if (isLast)
            break;
    }
    layout.endLayout();
    return lines;
}

} // namespace

QString plainToolTip(const QString& text)
{
    constexpr int longestUnwrapped = 60;
    if (text.isEmpty())
        return {};
    return QString("<p style='white-space:%1'>%2</p>")
        .arg(text.size() > longestUnwrapped ? "pre-wrap" : "pre", text.toHtmlEscaped());
}

void setPlainToolTip(QWidget* widget, const QString& text)
{
    widget->setToolTip(plainToolTip(text));
}

QString plainMenuText(QString text)
{
    return text.replace(u'&', "&&").replace(u'\t', u' ');
}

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

QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines)
{
    thread_local MeasuredTexts<QStringList> wrapped;
    return wrapped.of(text, font, [&] { return wrapAfresh(text, font, width, mostLines); },
                      {width, mostLines});
}

} // namespace clockmaker
