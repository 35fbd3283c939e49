#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/text/dice_words.h"

namespace clockmaker::importing {
namespace {

/// Classifies each line of a grid by its cell in the column of rolls.
class RollColumn {
public:
    /// The first column, unless only another is headed by dice.
    explicit RollColumn(const CellGrid& grid)
    {
        const QStringList top = grid.lines.value(0).cells;
        const auto dice = std::ranges::find_if(
            top, [](const QString& cell) { return headsRolls(cell) && !diceNamedIn(cell).isEmpty(); });
        if (dice != top.end() && !headsRolls(top.first()))
            m_index = dice - top.begin();
    }

    std::optional<std::int64_t> lowestRollOf(const GridLine& line) const
    {
        const std::optional<FaceRanges> faces = readFaces(line.cells.value(m_index));
        return faces ? std::optional(extentOf({*faces}).first) : std::nullopt;
    }

    bool isHeader(const GridLine& line) const
    {
        return line.cells.size() > 1 && headsRolls(line.cells.value(m_index));
    }

    /// Whether the line is text that spans the table, in its first column or in that of the rolls.
    bool isSubheading(const GridLine& line) const
    {
        return line.cells.size() - line.cells.count(QString()) == 1 &&
               (!line.cells.first().isEmpty() || !line.cells.value(m_index).isEmpty()) &&
               !lowestRollOf(line) && !isHeader(line);
    }

private:
    qsizetype m_index = 0;
};

bool saysTheSame(const QStringList& cells, const QStringList& others)
{
    return std::ranges::equal(cells, others, [](const QString& cell, const QString& other) {
        return cell.compare(other, Qt::CaseInsensitive) == 0;
    });
}

/// Separated values end a grid at any header or subheading, before it is known what follows.
QList<CellGrid> withPiecesRejoined(const QList<CellGrid>& grids)
{
    static const QRegularExpression visible(R"(\S)");
    QList<CellGrid> joined;
    for (const CellGrid& grid : grids) {
        if (joined.isEmpty()) {
            joined << grid;
            continue;
        }
        QList<GridLine>& above = joined.last().lines;
        const RollColumn column(joined.last());
        const QStringList words = grid.prose.filter(visible);
        const GridLine top = grid.lines.value(0);
        const GridLine header = above.value(0);
        const bool mayGoOn = column.isHeader(header) && header.cells.size() == top.cells.size();
        if (mayGoOn && words.isEmpty() && saysTheSame(top.cells, header.cells) &&
            column.lowestRollOf(grid.lines.value(1)))
            above << grid.lines;
        else if (mayGoOn && words.size() == 1 && column.lowestRollOf(top) &&
                 column.isSubheading(above.value(1)))
            above << GridLine{words, top.line - 1} << grid.lines;
        else
            joined << grid;
    }
    return joined;
}

/// Moves a subheading that is above the header, or right under it, into the prose.
void makeSubheadingTitle(CellGrid& part, const RollColumn& column)
{
    const qsizetype index = column.isHeader(part.lines.value(0)) ? 1 : 0;
    if (column.isSubheading(part.lines.value(index)))
        part.prose << "## " + part.lines.takeAt(index).cells.join(QString());
}

QList<CellGrid> partsOf(const CellGrid& grid)
{
    const RollColumn column(grid);
    QList<CellGrid> parts{{.prose = grid.prose}};
    QStringList header;
    QList<std::int64_t> rolls; // The lowest of each row of the last part.
    for (qsizetype index = 0; index < grid.lines.size(); ++index) {
        const GridLine& line = grid.lines[index];
        const GridLine next = grid.lines.value(index + 1);
        const std::optional<std::int64_t> nextRoll =
            rolls.isEmpty() ? std::nullopt : column.lowestRollOf(next);
        if (nextRoll && saysTheSame(line.cells, header) && *nextRoll > rolls.last())
            continue;
        const bool beginsAgain = nextRoll && *nextRoll <= rolls.first() && column.isSubheading(line);
        if (beginsAgain || (nextRoll && column.isHeader(line)) ||
            (!rolls.isEmpty() && column.isSubheading(line) && column.isHeader(next))) {
            parts.emplaceBack();
            rolls.clear();
        }
        if (beginsAgain && !header.isEmpty())
            parts.last().lines << GridLine{header, line.line};
        parts.last().lines << line;
        if (const std::optional<std::int64_t> roll = column.lowestRollOf(line))
            rolls << *roll;
        else if (rolls.isEmpty() && column.isHeader(line))
            header = line.cells;
    }
    if (parts.size() > 1) {
        for (CellGrid& part : parts)
            makeSubheadingTitle(part, column);
    }
    return parts;
}

} // namespace

QList<CellGrid> withOneTableEach(const QList<CellGrid>& grids)
{
    QList<CellGrid> tables;
    for (const CellGrid& grid : withPiecesRejoined(grids))
        tables << (grid.isList ? QList<CellGrid>{grid} : partsOf(grid));
    return tables;
}

} // namespace clockmaker::importing
