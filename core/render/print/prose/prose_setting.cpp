#include "core/base/tr.h"
#include "core/render/print/page/printed_table.h"
#include "core/render/print/prose/step_prose.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestGridCell = 34;

/// A grid on its side, with a line for each of its columns, which suits a narrow column. Empty if it does not
/// fit.
Strips turnedGrid(const Typesetter& type, const StepProse& prose, qreal width)
{
    QList<ProseLine> rows = prose.lines;
    rows.removeIf([](const ProseLine& line) { return line.faces.isEmpty(); });
    if (rows.isEmpty())
        return {};
    PrintedTable grid{.headings = {TextRuns()}, .widths = {0}};
    for (qsizetype column = 0; column < prose.columns.size(); ++column) {
        PrintedTable::Cells cells{{{prose.columns[column]}}};
        grid.widths[0] =
            std::max(grid.widths[0], type.widthOf(cells.first()) + (2 * PrintedTable::padding) + 1);
        for (const ProseLine& row : std::as_const(rows))
            cells << TextRuns{strong(row.faces[column].isEmpty() ? "–" : row.faces[column], Tone::Dice)};
        grid.rows << cells;
    }
    grid.widths[0] = std::min(grid.widths[0], width * 0.4);
    // A cell is as wide as its faces if all can be, so that "3 or less" is not broken.
    QList<qreal> cells;
    qreal spare = width - grid.widths[0];
    for (const ProseLine& row : std::as_const(rows)) {
        qreal widest = type.widthOf({strong(row.key)});
        for (const QString& faces : row.faces)
            widest = std::max(widest, type.widthOf({strong(faces)}));
        cells << widest + (2 * PrintedTable::padding) + 0.5;
        spare -= cells.last();
    }
    const auto count = static_cast<qreal>(rows.size());
    const qreal cell = (width - grid.widths[0]) / count;
    const bool isEven = spare < 0 || std::ranges::max(cells) <= cell;
    const bool byLabel = isEven && std::ranges::all_of(rows, [&](const ProseLine& row) {
                             return !row.label.isEmpty() &&
                                    type.widthOf({strong(row.label)}) <= cell - (2 * PrintedTable::padding);
                         });
    for (const ProseLine& row : std::as_const(rows)) {
        grid.headings << TextRuns{strong(byLabel ? row.label : row.key)};
        grid.widths << (isEven ? cell : cells.takeFirst() + (spare / count));
    }
    return isEven && cell < narrowestGridCell ? Strips() : setTable(type, grid);
}

/// A grid's line as one paragraph, with its faces before it, column by column.
TextRuns withFaces(const StepProse& prose, const ProseLine& line)
{
    TextRuns runs;
    for (qsizetype column = 0; column < line.faces.size(); ++column) {
        if (!line.faces[column].isEmpty())
            runs << quiet(prose.columns[column]) << strong(line.faces[column], Tone::Dice);
    }
    if (!runs.isEmpty())
        runs.last().text += u':';
    return runs + line.runs;
}

} // namespace

Strips setProse(const Typesetter& type, const StepProse& prose, qreal width)
{
    constexpr qreal keyGap = 7;
    constexpr qreal lineGap = 2;
    Strips strips = keptWithNext(type.set(prose.loop, width));
    for (const TextRuns& words : prose.lead)
        append(strips, type.set(words, width));
    if (!strips.empty())
        strips.back().keepWithNext = !prose.lines.isEmpty();

    const Strips grid = turnedGrid(type, prose, width);
    append(strips, grid, lineGap);

    qreal indent = 0;
    for (const ProseLine& line : prose.lines) {
        const qreal needed = type.widthOf({strong(line.key)}) + keyGap;
        indent = std::max(indent, needed <= width * 0.28 ? needed : 2 * keyGap);
    }
    QList<ProseLine> all = prose.lines;
    if (prose.ends)
        all << ProseLine{.runs = {quiet(Tr::tr("Then")), ringed(Tr::tr("End"))}};
    for (const ProseLine& line : std::as_const(all)) {
        Strips lines = line.key.isEmpty()
                           ? type.set(line.runs, width)
                           : type.setHanging(strong(line.key, toneOf(prose.step->kind())), indent,
                                             grid.empty() ? withFaces(prose, line) : line.runs, width);
        append(lines, indented(type.set(line.otherwise, width - indent), indent));
        if (line.key.isEmpty() && !strips.empty())
            strips.back().keepWithNext = true;
        append(strips, std::move(lines), lineGap);
    }
    return strips;
}

} // namespace clockmaker::print
