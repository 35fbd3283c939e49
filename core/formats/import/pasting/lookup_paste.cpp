#include "core/formats/import/pasting/lookup_paste.h"

#include "core/base/tr.h"
#include "core/edits/lookup_axes.h"
#include "core/formats/import/tables/cell_values.h"
#include "core/model/lookup.h"
#include "core/steps/roll.h"

#include <QRegularExpression>

namespace clockmaker {
namespace {

bool hasValues(const LookupTable& lookup)
{
    return std::ranges::any_of(
        lookup.cells, [](const QList<Literal>& row) { return !std::ranges::all_of(row, &Literal::isEmpty); });
}

/// Whether the first line of two columns gives their titles: it is words, over a column of something else.
bool headsOneAxis(const Design& design, const CellBlock& cells)
{
    const QStringList& first = cells.first();
    const auto isOfAxis = [&design](const QString& cell) { return axisKind(design, {{cell}}).has_value(); };
    QStringList values = columnOfBlock(cells, 1);
    QStringList rest = values.mid(1);
    return first[0].isEmpty() || first[1].isEmpty() || (!isOfAxis(first[0]) && isOfAxis(cells[1][0])) ||
           importing::settleType(values) != importing::settleType(rest);
}

/// Empties the look-up, and makes the cells start with a line of headings.
void prepareForChart(const Design& design, LookupTable& lookup, CellBlock& cells)
{
    lookup.rows.clear();
    lookup.columns.clear();
    lookup.cells.clear();
    if (cells.first().size() == 2 && !headsOneAxis(design, cells))
        cells.prepend({{}, {}});
    // Text that was not copied from a spreadsheet often lacks the corner.
    if (QStringList& header = cells.first();
        header.size() > 2 && header.last().isEmpty() && !header[0].isEmpty())
        header.prepend(header.takeLast());
    if (cells.first().size() == 2)
        cells.first()[1].clear();
}

} // namespace

void writeLookupCell(const Design& design, LookupTable& lookup, CellPosition at, const QString& text)
{
    if (at.row == 0 && at.column == 0) {
        static const QRegularExpression divider(R"(\s*\\\s*|\s+/\s+)");
        const QStringList titles = text.simplified().split(divider);
        if (!text.isEmpty())
            lookup.rowTitle = titles.first();
        lookup.columnTitle = titles.value(1, lookup.columnTitle);
        return;
    }
    const auto grow = [](auto& list, qsizetype size) { list.resize(std::max(list.size(), size)); };
    const bool isOfOnlyColumn = at.column == 1 && lookup.columns.isEmpty() && (at.row > 0 || text.isEmpty());
    grow(lookup.rows, at.row);
    grow(lookup.columns, isOfOnlyColumn ? 0 : at.column);
    if (at.column == 0) {
        lookup.rows[at.row - 1] = {nameInCell(text)};
    } else if (at.row > 0) {
        grow(lookup.cells, at.row);
        grow(lookup.cells[at.row - 1], at.column);
        lookup.cells[at.row - 1][at.column - 1] =
            lookup.type ? importing::literalIn(design, *lookup.type, text)
                        : Literal{importing::wholeNumberIn(text).value_or(text)};
    } else if (!isOfOnlyColumn) {
        lookup.columns[at.column - 1] = {nameInCell(text)};
    }
}

QStringList pasteLookup(Design& design, ItemId lookup, CellBlock cells, CellPosition at)
{
    LookupTable* chart = findById(design.lookups, lookup);
    if (!chart)
        return {};
    const bool isWhole = !hasValues(*chart) && cells.size() > 1 && cells.first().size() > 1 &&
                         (at.column == 0 || chart->rows.isEmpty());
    if (isWhole) {
        prepareForChart(design, *chart, cells);
        at = {};
    } else if (at.row == 0 && chart->columns.isEmpty() && at.column + cells.first().size() == 2) {
        cells.first().last().clear(); // The only column has no heading.
    }
    for (int row = 0; row < cells.size(); ++row) {
        for (int column = 0; column < cells[row].size(); ++column)
            writeLookupCell(design, *chart, {at.row + row, at.column + column}, cells[row][column]);
    }
    QStringList lists;
    for (const LookupAxis axis : {LookupAxis::Rows, LookupAxis::Columns}) {
        if (isWhole && needsList(design, headingsOf(*chart, axis))) {
            listHeadings(design, *chart, axis);
            lists << displayName(design.lists.last());
        }
    }
    if (lists.isEmpty())
        return {};
    return {Tr::tr("The names in the headings are now under Lists: %1.").arg(lists.join(", "))};
}

} // namespace clockmaker
