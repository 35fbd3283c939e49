#include "core/expression/text_template.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

/// The position of the brace that closes the one at `open`, or -1. Custom dice and quotations may hold
/// braces.
int closingBrace(const QString& text, int open)
{
    constexpr int deepest = 2;
    int depth = 0;
    bool inQuotes = false;
    for (int index = open; index < text.size() && depth <= deepest; ++index) {
        inQuotes = inQuotes != (text[index] == u'"');
        if (inQuotes)
            continue;
        depth += int{text[index] == u'{'} - int{text[index] == u'}'};
        if (depth == 0)
            return index;
    }
    return -1;
}

Span trimmedSpan(const QString& text, int start, int end)
{
    while (start < end && text[start].isSpace())
        ++start;
    while (end > start && text[end - 1].isSpace())
        --end;
    return {start, end - start};
}

TextPiece placeholder(const QString& text, int start, int end)
{
    static const QRegularExpression naming(R"(^([\p{L}_][\p{L}\p{N}_]*)\s*=(?!=))");
    TextPiece piece{.kind = TextPiece::Kind::Value, .span = trimmedSpan(text, start, end)};
    start = piece.span.start;
    if (text[start] == u'#') {
        piece.kind = TextPiece::Kind::StepLabel;
        piece.span = trimmedSpan(text, start + 1, end);
    } else if (const auto match = naming.match(text.mid(start, piece.span.length)); match.hasMatch()) {
        piece.name = match.captured(1);
        piece.nameSpan = {start, static_cast<int>(piece.name.size())};
        piece.span = trimmedSpan(text, start + static_cast<int>(match.capturedLength()), end);
    }
    piece.text = text.mid(piece.span.start, piece.span.length);
    return piece;
}

} // namespace

QList<TextPiece> splitText(const Text& text)
{
    const QString& source = text.text;
    QList<TextPiece> pieces;
    for (int index = 0; index < source.size(); ++index) {
        const QChar character = source[index];
        const bool doubled = (character == u'{' || character == u'}') && index + 1 < source.size() &&
                             source[index + 1] == character;
        const int close = character == u'{' && !doubled ? closingBrace(source, index) : -1;
        if (close > 0 && trimmedSpan(source, index + 1, close).length > 0) {
            pieces << placeholder(source, index + 1, close);
            index = close;
            continue;
        }
        if (pieces.isEmpty() || pieces.last().kind != TextPiece::Kind::Words)
            pieces << TextPiece{.span = {index, 0}};
        int end = index + 1;
        while (!doubled && end < source.size() && source[end] != u'{' && source[end] != u'}')
            ++end;
        pieces.last().text += QStringView(source).sliced(index, end - index);
        index = doubled ? end : end - 1;
        pieces.last().span.length = index + 1 - pieces.last().span.start;
    }
    return pieces;
}

Text literalText(const QString& words)
{
    return {QString(words).replace(u'{', "{{").replace(u'}', "}}")};
}

} // namespace clockmaker
