#include "core/formats/import/tables/table_reader.h"

#include "core/formats/import/tables/table_shapes.h"

namespace clockmaker::importing {
namespace {

// Markdown headings decide which table the prose between two tables belongs to. Each take function removes
// its lines from the prose, and returns them as a note.

bool isMarkdownHeading(const QString& line)
{
    return line.startsWith(u'#');
}

/// The heading above all the tables, if there is one.
QString takeTitleOverTables(TableSurvey& survey)
{
    static const QRegularExpression topHeading("^# ");
    QStringList titles;
    for (const CellGrid& grid : std::as_const(survey.grids))
        titles << grid.prose.filter(topHeading);
    if (survey.grids.size() < 2 || titles.size() != 1)
        return {};
    // With no other heading, it names the first table too.
    QStringList& prose = survey.grids.first().prose;
    const bool isOverAll = std::ranges::count_if(prose, isMarkdownHeading) > 1
                               ? prose.removeOne(titles.first())
                               : prose.contains(titles.first());
    return isOverAll ? noteFrom(titles) : QString();
}

/// The prose about the table above: up to the next heading, or all of it after the last table.
QString takeAfterword(QStringList& prose, bool isLast)
{
    const qsizetype count = std::ranges::find_if(prose, isMarkdownHeading) - prose.begin();
    if (count == prose.size() && !isLast)
        return {};
    const QString words = noteFrom(prose.first(count));
    prose.remove(0, count);
    return words;
}

/// The prose about no table: the sections before the one that contains the next table.
QString takeEarlierSections(QStringList& prose)
{
    qsizetype last = prose.size() - 1;
    while (last >= 0 && !isMarkdownHeading(prose[last]))
        --last;
    // Under a line such as "d12 Built by", a heading only describes the table.
    if (last <= 0 || (!isMarkdownHeading(prose[last - 1]) && headsRolls(prose[last - 1].section(u' ', 0, 0))))
        return {};
    const QString words = noteFrom(prose.first(last));
    prose.remove(0, last);
    return words;
}

} // namespace

Failure readTables(TableSurvey survey, Draft& draft)
{
    draft.suggestTitle(takeTitleOverTables(survey));
    for (qsizetype index = 0; index < survey.grids.size(); ++index) {
        CellGrid& grid = survey.grids[index];
        draft.addNote(takeEarlierSections(grid.prose));
        if (grid.lines.size() > maxRows + 1 || std::ranges::any_of(grid.lines, [](const GridLine& line) {
                return line.cells.size() > maxColumns;
            }))
            return draft.tooManyRows(grid.lines.first().line);
        QList<Flow>& flows = draft.design().flows;
        const qsizetype before = flows.size();
        for (const ImportedTable& table : tablesIn(grid)) {
            if (const Failure failure = readTable(table, draft))
                return failure;
        }
        const bool isLast = index + 1 == survey.grids.size();
        const QString afterword =
            takeAfterword(isLast ? survey.proseAfter : survey.grids[index + 1].prose, isLast);
        if (flows.size() == before + 1)
            flows.last().note = (flows.last().note + u'\n' + afterword).trimmed();
        else
            draft.addNote(afterword);
    }
    draft.addNote(noteFrom(survey.proseAfter));
    return {};
}

} // namespace clockmaker::importing
