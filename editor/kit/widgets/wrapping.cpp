#include "editor/kit/widgets/wrapping.h"

#include "core/render/theme/measured_texts.h"

#include <QTextLayout>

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

QStringList wrappedLines(const QString& text, const QFont& font, int width, int mostLines)
{
    thread_local MeasuredTexts<QStringList> wrapped;
    return wrapped.of(text, font, [&] { return wrapAfresh(text, font, width, mostLines); },
                      {width, mostLines});
}

} // namespace clockmaker
