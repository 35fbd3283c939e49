#include "core/formats/import/tables/listed_rows.h"

#include "core/formats/import/text/dice_words.h"
#include "core/formats/import/text/prose.h"

namespace clockmaker::importing {
namespace {

QString rowStartPattern()
{
    return R"(\(?(?<faces>-?)" + facesPattern() + R"()(?<separator> ?[.:)=|]+ ?| - ?|-(?=\D)| )(?=\S))";
}

std::optional<ListedRow> rowBegunBy(const QRegularExpressionMatch& match)
{
    const std::optional<FaceRanges> faces =
        match.hasMatch() ? readFaces(match.captured(u"faces")) : std::nullopt;
    if (!faces)
        return std::nullopt;
    const auto [lowest, highest] = extentOf({*faces});
    return ListedRow{match.captured(u"faces"), match.captured(u"separator").trimmed(), {}, lowest, highest};
}

} // namespace

std::optional<ListedRow> listedRowIn(const QString& line)
{
    static const QRegularExpression start = anyCase("^(?:[-*•] )?" + rowStartPattern());
    static const QRegularExpression modifier = anyCase(R"(^(?:[-*•] )?[-+]\d{1,2} (?:if|for|per|when)\b)");
    const QString scan = scannable(line.left(300));
    const QRegularExpressionMatch match = start.match(scan);
    std::optional<ListedRow> row = scan.contains(modifier) ? std::nullopt : rowBegunBy(match);
    if (row)
        row->words = line.mid(match.capturedEnd());
    return row;
}

QList<ListedRow> rowsRunningOn(const ListedRow& first)
{
    constexpr qsizetype longestLine = 5'000;
    static const QRegularExpression start = anyCase("(?<stop>[;,])? " + rowStartPattern());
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

} // namespace clockmaker::importing
