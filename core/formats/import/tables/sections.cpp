#include "core/formats/import/tables/sections.h"

#include "core/formats/import/tables/imported_table.h"

namespace clockmaker::importing {
namespace {

bool isMarkdownHeading(const QString& line)
{
    return line.startsWith(u'#');
}

} // namespace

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

QString takeAfterword(QStringList& prose, bool isLast)
{
    const qsizetype count = std::ranges::find_if(prose, isMarkdownHeading) - prose.begin();
    if (count == prose.size() && !isLast)
        return {};
    const QString words = noteFrom(prose.first(count));
    prose.remove(0, count);
    return words;
}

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

} // namespace clockmaker::importing
