#include "core/render/print/chart/boxes/chart_type.h"

#include "core/base/tr.h"

namespace clockmaker::print {
namespace {

/// Moves the punctuation that opens `text` to the run before, so that no line begins with it.
void hangPunctuation(TextRun& before, QString& text)
{
    qsizetype length = 0;
    while (length < text.size() && QStringView(u".,:;!?)’”").contains(text[length]))
        ++length;
    before.text += text.left(length);
    text.remove(0, length);
}

} // namespace

ChartType::ChartType(const Typesetter& type, const ChartContent& content, QString pagePlaceholder)
    : m_type(type), m_pagePlaceholder(std::move(pagePlaceholder))
{
    for (const ChartBox& box : content.boxes)
        m_flows << box.flow;
    m_flows.remove({});
}

TextRuns ChartType::runsOf(const ChartWords& words, const WordsStyle& style, const QString& number) const
{
    TextRuns runs;
    const bool meetsDigit =
        !words.isEmpty() && !words.text.first().text.isEmpty() && words.text.first().text.front().isDigit();
    const QString parting = meetsDigit ? QStringLiteral(" ·") : QString(QChar::Nbsp);
    if (!number.isEmpty())
        runs << TextRun{.text = words.isEmpty() ? number : number + parting,
                        .role = style.boldRole,
                        .colour = style.colour};
    bool isAfterSpace = true;
    for (const StyledSpan& span : words.text) {
        TextRun run{
            .text = span.text, .role = span.isBold ? style.boldRole : style.role, .colour = style.colour};
        if (!isAfterSpace && !runs.last().citesPage)
            hangPunctuation(runs.last(), run.text);
        if (run.text.isEmpty())
            continue;
        run.isJoined = !isAfterSpace && !run.text.front().isSpace();
        run.opensLine = run.text.startsWith(u'\n') || (!runs.isEmpty() && runs.last().text.endsWith(u'\n'));
        isAfterSpace = run.text.back().isSpace();
        if (m_flows.contains(span.cites))
            run.anchor = anchorOf(span.cites);
        runs << run;
        if (!run.anchor.isEmpty() && !m_pagePlaceholder.isEmpty())
            runs << TextRun{.text = Tr::tr("(p. %1)").arg(m_pagePlaceholder),
                            .anchor = run.anchor,
                            .citesPage = true,
                            .colour = style.colour};
    }
    if (!words.mark.isEmpty() && !runs.isEmpty() && !runs.last().citesPage)
        runs.last().text = runs.last().text.trimmed() + words.mark;
    else if (!words.mark.isEmpty())
        runs << TextRun{.text = words.mark, .colour = style.colour};
    return runs;
}

qreal ChartType::widthOf(const ChartWords& words, const WordsStyle& style, const QString& number) const
{
    // Words are measured one by one when they are set, which can come to a little more.
    const qreal width = m_type.widthOf(runsOf(words, style, number));
    return width > 0 ? width + 1 : 0;
}

qreal ChartType::leastWidthOf(const ChartWords& words, const WordsStyle& style) const
{
    constexpr qreal widestWord = 130;
    constexpr qreal roomForMarks = 8;
    const TextMeasurer& letters = m_type.measurer(style.boldRole);
    qreal width = 0;
    for (const StyledSpan& span : words.text) {
        for (const QStringView word : QStringView(span.text).tokenize(u' '))
            width = std::max(width, letters.width(word) + roomForMarks);
    }
    return std::min(width, widestWord);
}

SetWords ChartType::set(const ChartWords& words, const WordsStyle& style, qreal width,
                        const QString& number) const
{
    const TextRuns runs = runsOf(words, style, number);
    const Strips lines = style.isCentred ? m_type.setCentred(runs, width, style.leading)
                                         : m_type.set(runs, width, style.leading);
    SetWords set;
    QRectF ink;
    for (const Strip& line : lines) {
        QRectF lineInk;
        for (const Mark& mark : line.marks) {
            if (const auto* piece = std::get_if<Words>(&mark))
                lineInk |= QRectF(piece->baseline.x(), set.height, piece->width, line.height);
        }
        addMarks(set.marks, line.marks, {0, set.height});
        set.height += line.height;
        set.lastEnd = lineInk.right();
        ink |= lineInk;
    }
    set.width = ink.width();
    if (words.address)
        set.marks.emplace_back(WordsHandle{ink, *words.address, toBoldMarkup(words.text)});
    if (words.footnoteAddress && words.footnote.isEmpty())
        set.marks.emplace_back(WordsHandle{{}, *words.footnoteAddress, {}});
    return set;
}

qreal put(Marks& marks, const SetWords& words, QPointF corner)
{
    addMarks(marks, words.marks, corner);
    return words.height;
}

ChartWords fixedWords(const QString& text, bool isBold)
{
    return {text.isEmpty() ? StyledText() : StyledText{{text, isBold}}};
}

} // namespace clockmaker::print
