#include "core/formats/import/pasting/cell_block.h"

#include "core/base/tr.h"
#include "core/formats/import/tables/cell_grid.h"

namespace clockmaker {

Result<CellBlock> readCellBlock(QString text)
{
    constexpr qsizetype mostLines = 5'000;
    constexpr qsizetype mostColumns = 100;
    constexpr qsizetype mostCharacters = 2'000'000;
    const Error tooLarge{
        Tr::tr("That is too much to paste. The most is %L1 rows, %L2 columns and %L3 characters.")
            .arg(mostLines)
            .arg(mostColumns)
            .arg(mostCharacters)};
    if (text.size() > mostCharacters)
        return tooLarge;
    text.replace("\r\n", "\n").replace(u'\r', u'\n').remove(QChar::ByteOrderMark).remove(QChar::Null);

    CellBlock cells;
    for (importing::GridLine& line : importing::splitRecords(text, u'\t', text.size() + 1)) {
        for (QString& cell : line.cells)
            cell = cell.trimmed();
        cells << line.cells;
    }
    while (!cells.isEmpty() && importing::GridLine{cells.last()}.isBlank())
        cells.removeLast();
    if (cells.isEmpty())
        return Error{Tr::tr("There is nothing to paste. Copy some cells in a spreadsheet first.")};
    const qsizetype width = std::ranges::max(cells, {}, &QStringList::size).size();
    if (cells.size() > mostLines || width > mostColumns)
        return tooLarge;
    for (QStringList& line : cells)
        line.resize(width);
    return cells;
}

QString cellBlockText(const CellBlock& cells)
{
    QString text;
    for (QStringList line : cells) {
        for (QString& cell : line) {
            if (cell.contains(u'\t') || cell.contains(u'\n') || cell.startsWith(u'"'))
                cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        }
        text += line.join(u'\t') + u'\n';
    }
    return text;
}

QStringList columnOfBlock(const CellBlock& cells, qsizetype column)
{
    QStringList values;
    for (const QStringList& line : cells)
        values << line.value(column);
    return values;
}

int indexOfTitle(const QStringList& titles, const QString& title)
{
    for (int index = 0; index < titles.size() && !title.isEmpty(); ++index) {
        if (titles[index].compare(title, Qt::CaseInsensitive) == 0)
            return index;
    }
    return -1;
}

QString nameInCell(const QString& cell)
{
    return cell.simplified().replace(u'"', u'”');
}

} // namespace clockmaker
