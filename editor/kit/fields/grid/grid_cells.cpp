#include "editor/kit/fields/grid/grid_cells.h"

#include "core/base/tr.h"

namespace clockmaker {
namespace {

bool headsItsRows(const GridColumn& column)
{
    return !column.write && column.isHeading(0);
}

/// The grid's column for each cell of a line that names them, or nothing if it does not.
QList<int> columnsByTitle(const QList<GridColumn>& columns, const QStringList& line)
{
    QStringList titles;
    for (const GridColumn& column : columns)
        titles << column.title;
    QList<int> found;
    for (const QString& cell : line)
        found << indexOfTitle(titles, cell);
    if (2 * found.count(-1) > found.size())
        return {};
    // A heading that is not known stands for the next column that no other heading names.
    for (qsizetype index = 0; index < found.size(); ++index) {
        for (int next = found.value(index - 1, -1) + 1; found[index] < 0 && next < columns.size(); ++next) {
            const bool fits = line[index].isEmpty() ? titles[next].isEmpty()
                                                    : columns[next].write && !titles[next].isEmpty();
            if (fits && !found.contains(next))
                found[index] = next;
        }
    }
    return found;
}

/// The grid's row for each line, if every line starts with the heading of one.
QList<int> rowsByHeading(const GridColumn& first, int rows, const CellBlock& cells)
{
    QStringList headings;
    for (int row = 0; row < rows && headsItsRows(first); ++row)
        headings << first.text(row);
    QList<int> found;
    for (const QStringList& line : cells)
        found << indexOfTitle(headings, line.first());
    return found.contains(-1) ? QList<int>() : found;
}

} // namespace

CellBlock cellsInRange(const QList<GridColumn>& columns, const QRect& range, bool withTitles)
{
    QList<GridColumn> copied = columns.mid(range.left(), range.width());
    if (std::ranges::any_of(copied, [](const GridColumn& column) { return column.write != nullptr; }))
        copied.removeIf([](const GridColumn& column) { return !column.write && !headsItsRows(column); });
    CellBlock cells;
    if (withTitles) {
        QStringList& titles = cells.emplaceBack();
        for (const GridColumn& column : std::as_const(copied))
            titles << column.title;
    }
    for (int row = range.top(); row <= range.bottom(); ++row) {
        QStringList& line = cells.emplaceBack();
        for (const GridColumn& column : std::as_const(copied))
            line << (column.source ? column.source(row) : column.text(row));
    }
    return cells;
}

QStringList writeCells(Design& design, const QList<GridColumn>& columns, int rows, const RowGrowth& grow,
                       CellBlock cells, CellPosition at)
{
    // A lone line heads no columns, and a value that fills a range heads no rows either.
    const bool isOneLine = cells.count(cells.first()) == cells.size();
    const bool isOneValue = isOneLine && cells.first().count(cells.first().first()) == cells.first().size();
    QList<int> targets = isOneLine ? QList<int>() : columnsByTitle(columns, cells.first());
    const bool hasHeader = !targets.isEmpty();
    if (hasHeader)
        cells.removeFirst();
    const QList<int> namedRows = !isOneValue && (at.column == 0 || targets.value(0, -1) == 0)
                                     ? rowsByHeading(columns.first(), rows, cells)
                                     : QList<int>();
    for (int column = at.column; column < columns.size() && !hasHeader; ++column) {
        if (columns[column].write || (column == 0 && !namedRows.isEmpty()))
            targets << column;
    }
    if (const int needed = at.row + static_cast<int>(cells.size());
        grow && namedRows.isEmpty() && needed > rows) {
        grow(design, needed);
        rows = needed;
    }

    int leftOut = 0;
    for (int line = 0; line < cells.size(); ++line) {
        const int row = namedRows.value(line, at.row + line);
        for (qsizetype index = 0; index < cells[line].size(); ++index) {
            const int column = targets.value(index, -1);
            if (column < 0 || row >= rows)
                leftOut += int{!cells[line][index].isEmpty()};
            else if (columns[column].write && !columns[column].isFixed(row))
                columns[column].write(design, row, cells[line][index]);
        }
    }
    if (leftOut == 0)
        return {};
    return {Tr::tr("Cells that fell outside the grid, and are still on the clipboard: %1.").arg(leftOut)};
}

QStringList troublesIn(const QList<GridColumn>& columns, int rows)
{
    const int firstRow = columns.last().isHeading(0) ? 0 : 1;
    QStringList troubles;
    for (int row = 0; row < rows; ++row) {
        for (const GridColumn& column : columns) {
            const QString trouble = column.trouble(row);
            if (trouble.isEmpty())
                continue;
            const QString number = QString::number(row + firstRow);
            //: Where a cell is: its row's number and its column's title. %3 is what is wrong with it.
            troubles << (column.title.isEmpty() || row + firstRow == 0
                             ? trouble
                             : Tr::tr("Row %1, %2: %3").arg(number, column.title, trouble));
        }
    }
    return troubles;
}

} // namespace clockmaker
