#include "core/formats/import/tables/cell_grid.h"
#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

/// A row of a table that is written as plain words: "1-2: Hold".
struct ListedRow {
    QString faces;
    QString separator; ///< Without its spaces, so it may be empty.
    QString words;
    std::int64_t lowest = 0;
    std::int64_t highest = 0;
};

constexpr QLatin1String rowStart(R"(\(?(?<faces>-?FACES)(?<separator> ?[.:)=|]+ ?| - ?|-(?=\D)| )(?=\S))");

std::optional<ListedRow> rowBegunBy(const QRegularExpressionMatch& match)
{
    const std::optional<FaceRanges> faces =
        match.hasMatch() ? readFaces(match.captured(u"faces")) : std::nullopt;
    if (!faces)
        return std::nullopt;
    const auto [lowest, highest] = extentOf({*faces});
    return ListedRow{match.captured(u"faces"), match.captured(u"separator").trimmed(), {}, lowest, highest};
}

/// The row that a line begins with. Its words are all the rest of the line.
std::optional<ListedRow> listedRowIn(const QString& line)
{
    static const QRegularExpression start = dicePattern(QString("^(?:[-*•] )?") + rowStart);
    static const QRegularExpression modifier = anyCase(R"(^(?:[-*•] )?[-+]\d{1,2} (?:if|for|per|when)\b)");
    const QString scan = scannable(line.left(300));
    const QRegularExpressionMatch match = start.match(scan);
    std::optional<ListedRow> row = scan.contains(modifier) ? std::nullopt : rowBegunBy(match);
    if (row)
        row->words = line.mid(match.capturedEnd());
    return row;
}

/// The row, and any further rows on the same line: "1=Flee 2=Hold", or "1-2 Flee; 3-6 Hold".
QList<ListedRow> rowsRunningOn(const ListedRow& first)
{
    constexpr qsizetype longestLine = 5'000;
    static const QRegularExpression start = dicePattern(QString("(?<stop>[;,])? ") + rowStart);
    static const QStringList pointed{"=", ":", ")"};
    const QString scan = first.words.size() > longestLine ? QString() : scannable(first.words);
    QList<ListedRow> rows{first};
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : start.globalMatch(scan)) {
        const std::optional<ListedRow> row = rowBegunBy(match);
        const QString words = first.words.mid(done, match.capturedStart() - done);
        if (!row || row->separator != first.separator || words.count(u'(') > words.count(u')'))
            continue;
        // Without a sign after it, "3 wolves" is a row only where it follows straight on from a range.
        const bool isPlainRow = match.hasCaptured(u"stop") && row->lowest == rows.last().highest + 1 &&
                                (first.highest > first.lowest || row->highest > row->lowest);
        if (!isPlainRow && !pointed.contains(row->separator))
            continue;
        // The rest are the rows of a second roll.
        if (row->lowest <= rows.last().lowest || (rows.size() == 1 && !diceNamedIn(words).isEmpty()))
            break;
        rows.last().words = words;
        rows << *row;
        done = match.capturedEnd();
    }
    rows.last().words = first.words.mid(done);
    return rows;
}

/// "d12 Built by…" or "Built by (d12)".
bool isDiceHeading(const QString& line)
{
    static const QRegularExpression heading =
        dicePattern(R"(^(?:#+ )?DICE(?:[ :].{0,100})?$|^.{1,100}(?:\(DICE\):?|DICE:)$)");
    return line.size() < 130 && scannable(line).contains(heading);
}

/// Markdown counts for itself, so its authors often number every item 1.
void renumberOnes(QStringList& lines)
{
    const auto isOne = [](const QString& line) { return line.startsWith("1. "); };
    for (auto first = lines.begin(); first != lines.end();) {
        const auto end = std::find_if_not(first, lines.end(), isOne);
        for (auto line = first; end - first > 2 && line != end; ++line)
            line->replace(0, 1, QString::number(line - first + 1));
        first = std::find_if(end, lines.end(), isOne);
    }
}

/// A short line with no closing punctuation is a title, not wrapped text.
bool isTitle(const QString& line)
{
    constexpr qsizetype longestTitle = 30;
    return line.size() <= longestTitle && line.back().isLetterOrNumber();
}

/// "Reaction: 1=Flee 2=Hold 3=Charge". Rows after an order to throw some dice are left to findRollLists().
std::optional<CellGrid> titledTableIn(const QString& line, int number)
{
    constexpr qsizetype longestTitle = 60;
    const qsizetype colon = line.left(longestTitle).indexOf(": ");
    const std::optional<ListedRow> first = colon > 0 ? listedRowIn(line.mid(colon + 2)) : std::nullopt;
    if (!first || !diceNamedIn(line.left(colon)).isEmpty())
        return std::nullopt;
    CellGrid grid{.prose = {line.left(colon)}};
    for (const ListedRow& row : rowsRunningOn(*first))
        grid.lines << GridLine{{row.faces, row.words}, number};
    return grid.lines.size() > 2 ? std::optional(grid) : std::nullopt;
}

bool headsNotes(const QString& line)
{
    static const QRegularExpression heading = anyCase(R"(^(?:#+ )?(?:(?:foot)?notes?|modifiers?|drms?):?$)");
    return line.contains(heading);
}

class ListFinder {
public:
    ListFinder(const QStringList& lines, int firstLine, bool onlyUnderDice)
        : m_raw(lines), m_firstLine(firstLine), m_onlyUnderDice(onlyUnderDice)
    {
        for (const QString& line : lines)
            m_lines << withoutMarkdown(line.simplified());
        renumberOnes(m_lines);
        for (const QString& line : std::as_const(m_lines))
            m_rows << listedRowIn(line);
    }

    TableSurvey find()
    {
        TableSurvey survey;
        qsizetype done = 0;
        for (qsizetype index = 0; index < m_lines.size();) {
            CellGrid grid;
            qsizetype first = index;
            qsizetype end = index + 1;
            if (m_rows[index] && (!m_onlyUnderDice || followsDice(index))) {
                end = readNumbered(index, grid);
                if (!survey.grids.isEmpty() && areNotes(index, grid)) {
                    index = end;
                    continue;
                }
            } else if (isDiceHeading(m_lines[index])) {
                first = afterDescription(index + 1);
                end = readUnnumbered(first, grid);
            } else if (!m_onlyUnderDice) {
                grid = titledTableIn(m_lines[index], lineOf(index)).value_or(CellGrid());
            }
            if (grid.lines.size() < 2) {
                ++index;
                continue;
            }
            grid.prose = m_raw.mid(done, first - done) + grid.prose;
            survey.grids << grid;
            done = index = end;
        }
        survey.proseAfter = m_raw.mid(done);
        return survey;
    }

private:
    int lineOf(qsizetype index) const { return m_firstLine + static_cast<int>(index); }

    bool followsDice(qsizetype index) const
    {
        return !diceNamedIn(
                    m_lines.mid(std::max<qsizetype>(0, index - 2), std::min<qsizetype>(2, index)).join(u' '))
                    .isEmpty();
    }

    bool areNotes(qsizetype first, const CellGrid& list) const
    {
        const qsizetype above = first - (m_lines.value(first - 1).isEmpty() ? 2 : 1);
        return headsNotes(m_lines.value(above)) && std::ranges::all_of(list.lines, [](const GridLine& line) {
                   return line.cells.first().toInt() != 0;
               });
    }

    /// The rows of one line. It holds several only if the next line does not give the same rolls.
    QList<ListedRow> rowsOfLine(qsizetype index, const ListedRow& first) const
    {
        const QList<ListedRow> rows = rowsRunningOn(*m_rows[index]);
        const std::optional<ListedRow> next = m_rows.value(index + 1);
        const bool clashes = next && next->lowest != first.lowest && next->lowest <= rows.last().lowest;
        return clashes ? QList<ListedRow>{*m_rows[index]} : rows;
    }

    qsizetype afterDescription(qsizetype index) const
    {
        while (index < m_lines.size() && (m_lines[index].isEmpty() || m_lines[index].startsWith("###")) &&
               !isDiceHeading(m_lines[index]))
            ++index;
        return index;
    }

    /// Whether a row that continues the numbering follows soon, so that the lines between are wrapped text.
    bool goesOn(qsizetype index, const ListedRow& first) const
    {
        for (const qsizetype end = std::min(m_lines.size(), index + 8); index < end; ++index) {
            if (m_rows[index])
                return m_rows[index]->lowest != first.lowest;
            if (isDiceHeading(m_lines[index]) || m_lines[index].startsWith(u'#') ||
                headsNotes(m_lines[index]))
                break;
        }
        return false;
    }

    qsizetype readNumbered(qsizetype first, CellGrid& grid) const
    {
        qsizetype end = first;
        QSet<qsizetype> wrapped;
        for (qsizetype index = first; index < m_lines.size(); ++index) {
            const QString& line = m_lines[index];
            const bool othersWrap = wrapped.size() > 1 && wrapped.size() + 1 >= grid.lines.size();
            if (line.isEmpty())
                continue;
            if (m_rows[index]) {
                if (grid.lines.size() > 1 && m_rows[index]->lowest == m_rows[first]->lowest)
                    break;
                for (const ListedRow& row : rowsOfLine(index, *m_rows[first]))
                    grid.lines << GridLine{{row.faces, row.words}, lineOf(index)};
            } else if (index == end && !isDiceHeading(line) && !headsNotes(line) &&
                       (line.front().isLower() ||
                        (othersWrap && !wrapped.contains(grid.lines.size()) && !line.startsWith(u'#') &&
                         !isTitle(line)) ||
                        goesOn(index, *m_rows[first]))) {
                QString& words = grid.lines.last().cells.last();
                words +=
                    (m_rows[index - 1] && isTitle(words) && line.front().isUpper() ? u'\n' : u' ') + line;
                wrapped << grid.lines.size();
            } else {
                break;
            }
            end = index + 1;
        }
        return end;
    }

    qsizetype readUnnumbered(qsizetype first, CellGrid& grid) const
    {
        // One result may begin with a number, as "3 wolves" does. Two in a row are numbered.
        const auto numbered =
            std::ranges::count_if(m_rows.mid(first, 4), [](const auto& row) { return row.has_value(); });
        if (numbered > 1 || (m_rows.value(first) && m_rows[first]->lowest <= 1))
            return first;
        const bool isSpaced = m_lines.value(first + 1).isEmpty();
        grid.isList = true;
        qsizetype end = first;
        for (qsizetype index = first; index < m_lines.size() && !m_lines[index].startsWith(u'#'); ++index) {
            const bool afterGap = index > end;
            if (m_lines[index].isEmpty())
                continue;
            if (isDiceHeading(m_lines[index]) && (afterGap || m_lines[index].startsWith(u'd')))
                break;
            if (afterGap && !isSpaced && grid.lines.size() >= sidesAbove(first))
                break;
            grid.lines << GridLine{{QString(m_lines[index]).remove(listBullet())}, lineOf(index)};
            end = index + 1;
        }
        if (m_onlyUnderDice && grid.lines.size() != sidesAbove(first))
            grid.lines.clear();
        return end;
    }

    std::int64_t sidesAbove(qsizetype index) const
    {
        index = std::max<qsizetype>(0, index - 1);
        while (index > 0 && !isDiceHeading(m_lines[index]))
            --index;
        return diceNamedIn(m_lines[index]).value(0).rollCount();
    }

    const QStringList& m_raw;
    int m_firstLine;
    bool m_onlyUnderDice;
    QStringList m_lines;
    QList<std::optional<ListedRow>> m_rows;
};

} // namespace

TableSurvey findListedTables(const QStringList& lines, int firstLine, bool onlyUnderDice)
{
    return ListFinder(lines, firstLine, onlyUnderDice).find();
}

} // namespace clockmaker::importing
