#include "core/render/diagram/text_measurer.h"

#include <QTextBoundaryFinder>

#include <algorithm>

namespace clockmaker {
namespace {

constexpr char16_t endOfCyrillic = 0x500;
constexpr char16_t firstDash = 0x2010;
constexpr char16_t ellipsis = 0x2026;

bool standsAlone(QChar letter)
{
    const char16_t code = letter.unicode();
    return code < 0x300 || (code < endOfCyrillic && !letter.isMark()) ||
           (code >= firstDash && code <= ellipsis);
}

} // namespace

QFont diagramFont(TextRole role)
{
    return Theme::light().font(role);
}

TextMeasurer::TextMeasurer(TextRole role)
    : m_role(role), m_metrics(diagramFont(role)), m_drop(qRound(m_metrics.capHeight() / 2)),
      m_advances(endOfCyrillic + 1 + ellipsis - firstDash, -1)
{}

qreal TextMeasurer::width(QStringView text) const
{
    qreal sum = 0;
    for (const QChar letter : text) {
        if (!standsAlone(letter))
            return m_metrics.horizontalAdvance(text.toString());
        sum += advance(letter);
    }
    return sum;
}

QStringList TextMeasurer::wrap(const QString& text, qreal room, int mostLines) const
{
    QStringList lines;
    for (QStringView rest = QStringView(text).trimmed(); !rest.isEmpty();) {
        qsizetype length = fitting(rest, room);
        const qsizetype lineEnd = rest.first(length).indexOf(u'\n');
        if (lines.size() + 1 == mostLines && (length < rest.size() || lineEnd >= 0)) {
            const QString flat = rest.first(length).toString().simplified();
            const qsizetype kept = fitting(flat, room - advance(QChar(ellipsis)));
            const bool isWhole = length == rest.size() && fitting(flat, room) == flat.size();
            return lines << (isWhole ? flat : flat.first(kept).trimmed() + QChar(ellipsis));
        }
        if (lineEnd >= 0)
            length = lineEnd;
        else if (const qsizetype space = length < rest.size() ? rest.lastIndexOf(u' ', length) : -1;
                 space > 0)
            length = space;
        lines << (length == text.size() ? text : rest.first(length).toString());
        rest = rest.sliced(length).trimmed();
    }
    return lines;
}

qreal TextMeasurer::advance(QChar letter) const
{
    const char16_t code = letter.unicode();
    qreal& known = m_advances[code < endOfCyrillic ? code : endOfCyrillic + code - firstDash];
    if (known < 0)
        known = m_metrics.horizontalAdvance(letter.isSpace() ? QChar(u' ') : letter);
    return known;
}

qsizetype TextMeasurer::fitting(QStringView text, qreal room) const
{
    qsizetype length = 0;
    for (qreal sum = 0; length < text.size() && standsAlone(text[length]); ++length) {
        sum += advance(text[length]);
        if (sum > room + 0.01)
            return std::max<qsizetype>(length, 1);
    }
    if (length == text.size())
        return length;

    constexpr qsizetype longestLine = 400;
    QTextBoundaryFinder characters(QTextBoundaryFinder::Grapheme, text.left(longestLine));
    length = characters.toNextBoundary();
    for (qsizetype next = 0;
         (next = characters.toNextBoundary()) > 0 && width(text.first(next)) <= room + 0.01;)
        length = next;
    return length;
}

} // namespace clockmaker
