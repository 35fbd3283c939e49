#include "core/formats/import/tables/imported_table.h"

#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// The title is the nearest line that names a die first, is a heading, or is short and not a sentence.
/// A bullet, a line in italics and a formula are asides.
void readProseAbove(QStringList prose, ImportedTable& table)
{
    static const QRegularExpression dieFirst = dicePattern("^(?:#+ )?DICE(?: |$)");
    static const QRegularExpression marks = anyCase(R"(^#+ ?|^table ?[-:] ?|:$)");
    static const QRegularExpression aside(
        R"(^(?:[-*•] |\*[^*]++\*$|_[^_]++_$|[^#].*(?:`|->|;)|\p{Ll}\w*+: ))");
    qsizetype chosen = -1;
    qsizetype seen = 0;
    for (qsizetype index = prose.size() - 1; index >= 0 && seen < 6; --index) {
        const QString line = withoutMarkdown(prose[index].simplified());
        // "^4f2a" names a block for other Markdown pages to cite.
        if (line.isEmpty() || line == u"---" || line.startsWith(u'^'))
            continue;
        const bool isAside = prose[index].trimmed().contains(aside);
        const bool isShort = !isAside && line.size() <= 80 && !line.endsWith(u'.') &&
                             (!line.endsWith(u':') || line.endsWith("):")) && !line.contains(". ");
        const bool namesDie = line.size() < 130 && line.contains(dieFirst) && diceNamedIn(line).size() < 3 &&
                              !headsRolls(line.section(u' ', 0, 1));
        if (namesDie || (chosen < 0 && (line.startsWith(u'#') || (isShort && seen < 2 && !headsRolls(line)))))
            chosen = index;
        if (namesDie || ++seen >= (chosen < 0 ? 6 : 2))
            break;
    }
    if (chosen >= 0)
        table.title = withoutMarkdown(prose.takeAt(chosen).simplified()).remove(marks);
    table.note = noteFrom(prose);
}

/// A first line with faces in its first cell is a data row, unless the table runs across.
bool isHeader(const QList<GridLine>& lines)
{
    const QStringList& cells = lines.first().cells;

    if (isFaces(cells.first()) || looksLikeDate(cells.first()))
        return cells.size() > 2 && std::ranges::all_of(cells, isFaces) && lines.size() > 1 &&
               !isFaces(lines[1].cells.first());
    const bool endsInShare = cells.last().endsWith(u'%') && cells.last().front().isDigit();
    return cells.size() != 2 || !(isFaces(cells.last()) || endsInShare) || headsRolls(cells.first());
}

/// A line above the real header: a title in the first cell, or words that span several columns.
bool standsAboveHeader(const QList<GridLine>& lines)
{
    const auto isFigure = [](const QString& cell) { return readFaces(cell) || looksLikeDate(cell); };
    const QStringList& top = lines[0].cells;
    const QStringList& next = lines[1].cells;
    if (top.size() < 2 || isFigure(top.first()) || isFigure(next.first()))
        return false;
    if (!top.first().isEmpty() && top.count(QString()) == top.size() - 1)
        return true;
    QStringList distinct = top;
    const bool spans = distinct.removeDuplicates() > 0 || top.contains(QString());
    const bool namesColumns =
        std::ranges::any_of(next, headsRolls) || std::ranges::any_of(next, headsChances);
    return (spans || (namesColumns && std::ranges::none_of(top, headsRolls) &&
                      std::ranges::none_of(top, headsChances))) &&
           !next.contains(QString()) && std::ranges::none_of(next, isFigure) &&
           std::ranges::any_of(lines[2].cells, isFigure);
}

/// A line under the header with nothing in its first cell gives the units of the others.
void takeUnits(ImportedTable& table)
{
    const auto hasFigures = [](const GridLine& row) { return std::ranges::any_of(row.cells, isFaces); };
    if (!table.hasHeader() || table.rows.size() < 2 || !table.rows.first().cells.first().isEmpty() ||
        (!readFaces(table.rows[1].cells.first()) &&
         (hasFigures(table.rows[0]) || !hasFigures(table.rows[1]))))
        return;
    const QStringList units = table.rows.takeFirst().cells;
    QString above;
    for (qsizetype column = 0; column < units.size(); ++column) {
        // A blank heading is part of the one before, which spans it.
        above = table.header[column].isEmpty() ? above : table.header[column];
        if (!units[column].isEmpty() && scannable(units[column]) != u"-" && units[column] != above)
            table.header[column] = above + " (" + units[column] + u')';
    }
}

/// Columns are split at a blank column between two tables, or where the dice are named again.
QList<QList<qsizetype>> groupsOfColumns(const QList<GridLine>& lines)
{
    QList<QList<qsizetype>> groups;
    bool afterBlank = false;
    const QStringList& top = lines.first().cells;
    for (qsizetype column = 0; column < top.size(); ++column) {
        const auto isEmpty = [column](const GridLine& line) { return line.cells[column].isEmpty(); };
        if (std::ranges::all_of(lines, isEmpty)) {
            afterBlank = true;
            continue;
        }
        const auto isKey = [&](const GridLine& line) { return isEmpty(line) || isFaces(line.cells[column]); };
        const bool isKeyed = !groups.isEmpty() && groups.last().size() > 1 && column + 1 < top.size() &&
                             !top[column + 1].isEmpty() && std::ranges::all_of(lines.mid(1), isKey);
        const QString firstKey = groups.isEmpty() ? QString() : top[groups.last().first()];
        if (groups.isEmpty() || (isKeyed && ((headsRolls(top[column]) && headsRolls(firstKey)) ||
                                             (afterBlank && readFaces(top[column]) && readFaces(firstKey)))))
            groups.emplaceBack();
        groups.last() << column;
        afterBlank = false;
    }
    return groups;
}

bool continues(const ImportedTable& left, const ImportedTable& right)
{
    const auto firstKeys = [](const ImportedTable& table) {
        return readFaces(table.rows.value(0).cells.value(0));
    };
    const std::optional<FaceRanges> before = firstKeys(left);
    const std::optional<FaceRanges> after = firstKeys(right);
    return left.header == right.header && before && after &&
           extentOf({*after}).first > extentOf({*before}).second;
}

} // namespace

QStringList ImportedTable::column(qsizetype index) const
{
    QStringList cells;
    for (const GridLine& row : rows)
        cells << row.cells[index];
    return cells;
}

QString ImportedTable::name() const
{
    QStringList headings = header;
    headings.removeAll(QString());
    const QString words = title.isEmpty() ? headings.join(", ") : title;
    return words.isEmpty() ? Tr::tr("The table") : shortened(words, 40);
}

ImportedTable ImportedTable::transposed() const
{
    ImportedTable turned{title, note, line, QStringList{header.first()} + column(0)};
    for (qsizetype index = 1; index < width(); ++index)
        turned.rows << GridLine{QStringList{header[index]} + column(index), line};
    return turned;
}

ImportedTable ImportedTable::withColumns(const QList<qsizetype>& indices) const
{
    const auto picked = [&indices](const QStringList& cells) {
        QStringList some;
        for (const qsizetype index : indices)
            some << cells.value(index);
        return some;
    };
    ImportedTable part{title, note, line, picked(header), {}, isList};
    for (const GridLine& row : rows)
        part.rows << GridLine{picked(row.cells), row.line};
    return part;
}

void ImportedTable::makeHeaderRow()
{
    rows.prepend({header, line});
    header.fill({});
}

QList<ImportedTable> tablesIn(const CellGrid& grid)
{
    ImportedTable whole{.isList = grid.isList};
    QStringList prose = grid.prose;
    QList<GridLine> lines = grid.lines;
    lines.removeIf(std::mem_fn(&GridLine::isBlank));
    qsizetype width = 0;
    for (const GridLine& line : std::as_const(lines))
        width = std::max(width, line.cells.size());
    for (GridLine& line : lines)
        line.cells.resize(width);
    for (int above = 0; above < 3 && lines.size() > 2 && standsAboveHeader(lines); ++above)
        prose << lines.takeFirst().cells.join(u' ');
    readProseAbove(prose, whole);
    if (lines.isEmpty())
        return {whole};
    whole.line = lines.first().line;
    whole.rows = lines;

    QList<ImportedTable> tables;
    for (const QList<qsizetype>& group : groupsOfColumns(lines)) {
        ImportedTable table = whole.withColumns(group);
        table.rows.removeIf(std::mem_fn(&GridLine::isBlank));
        if (!table.isList && isHeader(table.rows))
            table.header = table.rows.takeFirst().cells;
        takeUnits(table);
        if (!tables.isEmpty() && continues(tables.last(), table)) {
            tables.last().rows << table.rows;
            continue;
        }
        if (!tables.isEmpty())
            table.title = table.note = QString();
        tables << table;
    }
    return tables;
}

ImportedTable withHeaderConfirmed(ImportedTable table, Draft& draft)
{
    const auto isFigure = [](const QString& cell) { return cell.size() <= 1 || readFaces(cell); };
    QList<std::int64_t> figures;
    for (qsizetype column = 1; column < table.width(); ++column) {
        const std::optional<FaceRanges> faces = readFaces(table.header[column]);
        if (faces && std::ranges::all_of(table.column(column), isFigure))
            figures << extentOf({*faces}).first;
    }
    if (figures.isEmpty() || table.header.first().isEmpty() || headsRolls(table.header.first()) ||
        std::ranges::any_of(table.column(0), isFaces))
        return table;
    // Figures that rise from column to column are turns, ranges or levels.
    const bool rises =
        figures.size() > 1 && std::ranges::adjacent_find(figures, std::greater_equal()) == figures.end();
    if (!draft.either(
            {table.line, {}, "header", Tr::tr("The first line of “%1” holds figures.").arg(table.name())},
            {"header", Tr::tr("It is the header")}, {"row", Tr::tr("It is a row")}, rises))
        table.makeHeaderRow();
    return table;
}

QString noteFrom(const QStringList& prose)
{
    static const QRegularExpression hashes(R"(^#+ ?)");
    QStringList lines;
    for (const QString& raw : prose) {
        const QString line = withoutMarkdown(raw.simplified());
        if (line != u"---")
            lines << (line.startsWith(u'#') ? u'\n' + QString(line).remove(hashes) + u'\n' : line);
    }
    return unwrapped(lines.join(u'\n'));
}

} // namespace clockmaker::importing
