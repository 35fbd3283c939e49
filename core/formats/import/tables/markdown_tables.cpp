#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

bool isTableRule(const QString& line)
{
    static const QRegularExpression rule(R"(^[-–—|:+\s]++$)");
    return line.contains(u'|') && line.contains(rule) && scannable(line).contains(u'-');
}

QStringList cellsOfPipeRow(QString row)
{
    static const QRegularExpression pipe(R"((?<!\\)\|)");
    static const QRegularExpression lineBreak = anyCase(R"(<br ?/?>)");
    row = row.trimmed();
    if (row.startsWith(u'|'))
        row.remove(0, 1);
    if (row.endsWith(u'|') && !row.endsWith("\\|"))
        row.chop(1);
    QStringList cells = row.split(pipe);
    for (QString& cell : cells)
        cell = withoutMarkdown(
            cell.replace(lineBreak, "\n").replace("&nbsp;", " ").replace("&amp;", "&").trimmed());
    return cells;
}

/// The last line of the row that begins at `first`, whose last cell may hold line breaks.
qsizetype endOfPipeRow(const QStringList& lines, qsizetype first)
{
    constexpr qsizetype mostLines = 20;
    if (!lines[first].trimmed().startsWith(u'|'))
        return first;
    for (qsizetype last = first; last < std::min(lines.size(), first + mostLines); ++last) {
        const QString line = lines[last].trimmed();
        if (last > first && (line.isEmpty() || line.startsWith(u'|')))
            break;
        if (line.endsWith(u'|'))
            return last;
    }
    return first;
}

qsizetype nextFilled(const QStringList& lines, qsizetype from)
{
    while (from < lines.size() && lines[from].trimmed().isEmpty())
        ++from;
    return from;
}

bool beginsTable(const QStringList& lines, qsizetype index)
{
    return lines[index].contains(u'|') && isTableRule(lines.value(nextFilled(lines, index + 1)));
}

/// Numbered lists under a die may come between the tables. Returns the remaining prose.
QStringList takeListedTables(const QStringList& lines, qsizetype from, qsizetype to, TableSurvey& survey)
{
    const TableSurvey listed = findListedTables(lines.mid(from, to - from), static_cast<int>(from + 1), true);
    survey.grids << listed.grids;
    return listed.proseAfter;
}

} // namespace

TableSurvey findMarkdownTables(const QStringList& lines)
{
    TableSurvey survey;
    qsizetype done = 0;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        if (!beginsTable(lines, index))
            continue;
        CellGrid grid{.prose = takeListedTables(lines, done, index, survey)};
        grid.lines << GridLine{cellsOfPipeRow(lines[index]), static_cast<int>(index + 1)};
        const bool isClosed = lines[index].trimmed().endsWith(u'|');
        done = nextFilled(lines, index + 1) + 1;
        for (qsizetype row = nextFilled(lines, done); row < lines.size(); row = nextFilled(lines, done)) {
            const bool afterGap = row > done;
            if (!lines[row].contains(u'|') ||
                (afterGap && (beginsTable(lines, row) || lines[row].count(u'|') < lines[index].count(u'|'))))
                break;
            done = (isClosed ? endOfPipeRow(lines, row) : row) + 1;
            if (!isTableRule(lines[row]))
                grid.lines << GridLine{cellsOfPipeRow(lines.mid(row, done - row).join(u'\n')),
                                       static_cast<int>(row + 1)};
        }
        survey.grids << grid;
        index = done - 1;
    }
    if (!survey.grids.isEmpty())
        survey.proseAfter = takeListedTables(lines, done, lines.size(), survey);
    return survey;
}

} // namespace clockmaker::importing
