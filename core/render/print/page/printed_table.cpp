#include "core/render/print/page/printed_table.h"

#include <numeric>

namespace clockmaker::print {
namespace {

constexpr std::size_t mostLinesInRow = 8; ///< A taller row may run on to the next column.
constexpr qreal tallestHead = 80;

struct RowLook {
    qreal padding = 2.5; ///< Above and below.
    QColor ground;
    QColor rule;
    bool boxed = false;
};

bool isVoid(const TextRuns& cell)
{
    return cell.size() == 1 && cell.first().text.isEmpty() && cell.first().look == TextRun::Look::Outline;
}

Strips setRow(const Typesetter& type, const PrintedTable::Cells& cells, const QList<qreal>& widths,
              const RowLook& look)
{
    std::vector<Strips> columns;
    QList<qreal> edges{0};
    std::size_t lines = 1;
    for (qsizetype i = 0; i < widths.size(); ++i) {
        columns.push_back(indented(type.set(cells.value(i), widths[i] - (2 * PrintedTable::padding)),
                                   edges.last() + PrintedTable::padding));
        lines = std::max(lines, columns.back().size());
        edges << edges.last() + widths[i];
    }

    Strips strips;
    const std::size_t linesInStrip = lines <= mostLinesInRow ? lines : 1;
    for (std::size_t first = 0; first < lines; first += linesInStrip) {
        const bool isLast = first + linesInStrip == lines;
        const qreal top = first == 0 ? look.padding : 0;
        Strip strip{top + (static_cast<qreal>(linesInStrip) * Typesetter::leading) +
                    (isLast ? look.padding : 0)};
        if (look.ground.isValid())
            strip.marks.emplace_back(Panel{{0, 0, edges.last(), strip.height}, look.ground});
        for (qsizetype i = 0; i < widths.size(); ++i) {
            if (!isVoid(cells.value(i)))
                continue;
            const QRectF cell(edges[i], 0, widths[i], strip.height);
            const Theme& theme = type.theme();
            if (theme.header == theme.card)
                strip.marks.emplace_back(Stroke{{cell.topLeft(), cell.bottomRight()}, theme.hairline});
            else
                strip.marks.emplace_back(Panel{cell, theme.hairline});
        }
        for (const Strips& column : columns) {
            for (std::size_t line = first; line < std::min(column.size(), first + linesInStrip); ++line)
                addMarks(strip.marks, column[line].marks,
                         {0, top + (static_cast<qreal>(line - first) * Typesetter::leading)});
        }
        for (const qreal x : look.boxed ? edges : QList<qreal>())
            strip.marks.emplace_back(Stroke{{x, 0, x, strip.height}, look.rule});
        if (look.boxed && first == 0)
            strip.marks.emplace_back(Stroke{{0, 0, edges.last(), 0}, look.rule});
        if (isLast && look.rule.isValid())
            strip.marks.emplace_back(Stroke{{0, strip.height, edges.last(), strip.height}, look.rule});
        strips.push_back(std::move(strip));
    }
    return strips;
}

} // namespace

qreal PrintedTable::width() const
{
    return std::accumulate(widths.begin(), widths.end(), 0.0);
}

void PrintedTable::stretchTo(qreal whole)
{
    const qreal more = (whole - width()) / static_cast<qreal>(widths.size());
    for (qreal& each : widths)
        each += more;
}

QList<PrintedTable> PrintedTable::inParts(qreal whole) const
{
    QList<PrintedTable> parts;
    for (qsizetype first = 1; first == 1 || first < widths.size();) {
        PrintedTable& part = parts.emplaceBack(*this);
        part.widths = widths.first(1);
        for (const qreal next : widths.mid(first)) {
            if (part.widths.size() > 1 && part.width() + next > whole)
                break;
            part.widths << next;
        }
        const qsizetype count = part.widths.size() - 1;
        part.stretchTo(whole);
        const auto cut = [&](Cells& cells) { cells = cells.first(1) + cells.mid(first, count); };
        cut(part.headings);
        std::ranges::for_each(part.rows, cut);
        first += std::max<qsizetype>(1, count);
    }
    return parts;
}

Strips setTable(const Typesetter& type, const PrintedTable& table)
{
    const Theme& theme = type.theme();
    const qreal width = table.width();
    Strips caption;
    if (!table.caption.isEmpty())
        caption = setRow(type, {table.caption}, {width},
                         {3.5, theme.swatch(table.tone).tint, theme.edge, table.toWriteIn});
    if (!caption.empty() && !table.toWriteIn && theme.swatch(table.tone).tint == theme.card)
        caption.front().marks.emplace_back(Stroke{{0, 0.75, width, 0.75}, theme.text, 1.5});
    Strips headings;
    if (!table.headings.isEmpty())
        headings =
            setRow(type, table.headings, table.widths, {2.5, theme.panel, theme.edge, table.toWriteIn});

    Strips strips = caption;
    for (const TextRuns& words : table.preamble)
        append(strips, setRow(type, {words}, {width}, {}));
    append(strips, headings);
    strips = keptWithNext(std::move(strips));

    append(caption, headings);
    const auto head =
        heightOf(caption) <= tallestHead ? std::make_shared<const Strip>(stacked(caption)) : nullptr;
    const RowLook look{
        table.toWriteIn ? 4.5 : 2.5, {}, table.toWriteIn ? theme.edge : theme.hairline, table.toWriteIn};
    const qsizetype count = table.rows.size();
    for (qsizetype row = 0; row < count; ++row) {
        for (Strip& strip : setRow(type, table.rows[row], table.widths, look)) {
            strip.head = head;
            strip.keepWithNext = row + 1 < count && (count <= 12 || row == 0 || row + 2 == count);
            strips.push_back(std::move(strip));
        }
    }
    if (!strips.empty())
        strips.back().keepWithNext = false;
    return strips;
}

} // namespace clockmaker::print
