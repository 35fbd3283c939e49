#include "core/formats/import/tables/cell_grid.h"

#include "core/base/tr.h"
#include "core/formats/import/paragraphs/roll_lists.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// "Throw D6: 1,2 neutral 3-6 hostile", with no line for each row.
TableSurvey findRunOnTables(const QString& text)
{
    const QList<RollList> lists = findRollLists(scannable(text));
    const LineIndex lines(text);
    TableSurvey survey;
    qsizetype done = 0;
    for (qsizetype index = 0; index < lists.size();) {
        const RollList& list = lists[index];
        while (index < lists.size() && lists[index].start < list.marks.last().end)
            ++index;
        const qsizetype next = index < lists.size() ? lists[index].start : text.size();
        const QString rest = TextRange{list.marks.last().end, next}.of(text);
        const qsizetype gap =
            rest.contains("\n\n") || next == text.size() ? rest.indexOf("\n\n") : rest.lastIndexOf(u'\n');
        CellGrid grid{.prose = TextRange{done, list.marks.first().start}.of(text).split(u'\n')};
        done = gap < 0 ? next : list.marks.last().end + gap;
        grid.lines << GridLine{{list.dice.text, {}}, lines.lineAt(list.start)};
        for (qsizetype row = 0; row < list.marks.size(); ++row) {
            const FaceMark& mark = list.marks[row];
            const TextRange words = rangeAfter(list.marks, row, done);
            grid.lines << GridLine{{facesFrom(mark.faces).text, words.of(text).simplified()},
                                   lines.lineAt(mark.start)};
        }
        survey.grids << grid;
    }
    survey.proseAfter = text.mid(done).split(u'\n');
    return survey;
}

/// "Rain 30%" and "30% Rain" become two cells, if every line is so.
CellGrid withPercentagesApart(const CellGrid& list)
{
    static const QRegularExpression share(
        R"(^(?:(?<before>[\d.,]{1,7} ?%)[ :–-]*+(?<rest>.+)|(?<words>.{0,200}?[^ :–(-])[ :–(-]{1,4}(?<after>[\d.,]{1,7} ?%)\)?)$)");
    CellGrid grid{.prose = list.prose, .lines = {{{Tr::tr("Result"), "%"}, list.lines.first().line}}};
    for (const GridLine& line : list.lines) {
        const QRegularExpressionMatch match = share.match(line.cells.first());
        if (!match.hasMatch())
            return list;
        grid.lines << GridLine{{match.captured(u"rest") + match.captured(u"words"),
                                match.captured(u"before") + match.captured(u"after")},
                               line.line};
    }
    return grid;
}

/// Removes the borders of a table that is drawn with characters. The lines keep their numbers.
QString withoutBorders(QString text)
{
    static const QRegularExpression border(R"(^ *+(?:\+[-=][-=+:]++|[─-╿](?<![│┃║])[─-╿]++) *+$)",
                                           QRegularExpression::MultilineOption);
    static const QRegularExpression upright("[│┃║]");
    return text.remove(border).replace(upright, "|");
}

/// A table copied from a PDF may have a line for each cell. Faces alone on a line join the words below.
QStringList withLoneFacesJoined(QStringList lines)
{
    const auto loneFaces = [](const QString& line) {
        return line.size() < 16 ? readFaces(line.trimmed()) : std::nullopt;
    };
    const bool isTable = std::ranges::any_of(lines, [&](const QString& line) {
        const std::optional<FaceRanges> faces = loneFaces(line);
        return faces ? !isOneFace(*faces) : headsRolls(line.trimmed());
    });
    for (qsizetype index = 0; isTable && index + 1 < lines.size(); ++index) {
        const qsizetype next = index + (lines[index + 1].trimmed().isEmpty() ? 2 : 1);
        if (loneFaces(lines[index]) && !lines.value(next).trimmed().isEmpty() && !loneFaces(lines[next]))
            lines[index] = lines[index].trimmed() + ": " + std::exchange(lines[next], {});
    }
    return lines;
}

/// Short lines and nothing else are results to roll among.
TableSurvey findBareList(const QStringList& lines)
{
    CellGrid grid{.isList = true};
    const bool hasBullets =
        std::ranges::count_if(lines, [](const QString& line) { return line.contains(listBullet()); }) > 1;
    qsizetype letters = 0;
    for (int index = 0; index < lines.size(); ++index) {
        QString line = lines[index].trimmed();
        const bool isHeading =
            hasBullets ? !line.contains(listBullet()) : line.startsWith(u'#') || line.endsWith(u':');
        if (grid.lines.isEmpty() && isHeading) {
            grid.prose << line;
        } else if (!line.isEmpty()) {
            letters += line.size();
            grid.lines << GridLine{{withoutMarkdown(line.remove(listBullet()))}, index + 1};
        }
    }
    const bool isList = grid.lines.size() >= 3 && (hasBullets || letters < grid.lines.size() * 45);
    return isList ? TableSurvey{{withPercentagesApart(grid)}} : TableSurvey();
}

} // namespace

TableSurvey surveyTables(const QString& source)
{
    static const QRegularExpression wideGap(R"((?<=\S) {2,}+(?=\S))");
    const QString text = withoutBorders(source);
    const QStringList lines = text.split(u'\n');
    TableSurvey survey = findWikiTables(lines);
    if (survey.grids.isEmpty())
        survey = findMarkdownTables(lines);
    if (survey.grids.isEmpty())
        survey = findSeparatedTables(text, u"\t;|,");
    if (!survey.grids.isEmpty())
        return {withOneTableEach(survey.grids), survey.proseAfter, true};
    // Columns set out with spaces count only when there are more than a plain list has.
    const TableSurvey aligned = findSeparatedTables(QString(text).replace(wideGap, "\t"), u"\t");
    if (!aligned.grids.isEmpty() && aligned.grids.first().lines.first().cells.size() > 2)
        return aligned;
    survey = findListedTables(withLoneFacesJoined(lines), 1, false);
    if (survey.grids.isEmpty())
        survey = findRunOnTables(text);
    if (survey.grids.isEmpty())
        survey = aligned;
    return survey.grids.isEmpty() ? findBareList(lines) : survey;
}

const QRegularExpression& listBullet()
{
    static const QRegularExpression bullet(R"(^[-*•+✦◆▪►] +)");
    return bullet;
}

bool headsRolls(const QString& cell)
{
    static const QRegularExpression heading = dicePattern(
        R"(^(?!(?:on|a|or)$)(?:(?:DICE|\d?w(?:[468]|10|12|20|66|100)|wurf|würfel|dés?|jet|rolls?|rolled|throw|die|dice|score|range|faces?|total|modified|result(?= )|(?<= )result|on|a|or|%(?= )|#)[\s():/+]{0,3}){1,4}(?:odds\)?)?$)");
    return cell.size() < 40 && scannable(cell).simplified().contains(heading);
}

bool headsChances(const QString& heading)
{
    static const QRegularExpression chances = anyCase(
        R"(^(?:%|(?:weight|chance|odds|frequency|probability|percent)\w{0,3}(?: ?%| ?\(.{1,12}\))?)$)");
    return heading.contains(chances);
}

bool looksLikeDate(const QString& cell)
{
    static const QRegularExpression date = anyCase(
        QString(
            R"(^(?:\d{1,2}\.?[-/ ]?MONTH(?:[-/ ]\d{2,4})?|MONTH[-/ ]\d{1,4}|\d{4}-\d\d-\d\d|\d{1,2}[/.]\d{1,2}[/.]\d{4}|)"
            R"(\d{1,2}/\d{1,2}/\d\d|4\d{4})(?:[ T]0?0:00(?::00)?)?$)")
            .replace(
                "MONTH",
                R"((?:jan|ene|gen|f[eé][bv]|m[aä]r|mrz|a[pbv]r|ma[yig]|ju[nli]|giu|lug|aug|ao[uû]|ago|se[pt]|o[ck]t|ott|nov|d[eéi][cz])\p{L}{0,6}\.?)"));
    return cell.size() < 30 && cell.contains(date);
}

} // namespace clockmaker::importing
