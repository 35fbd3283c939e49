#include "core/render/print/prose/roll_bands.h"

#include "core/steps/roll.h"

#include <set>

namespace clockmaker::print {
namespace {

/// Where one row's faces lie in one column.
struct Claim {
    FaceRange range;
    qsizetype column = 0;
    QString result;
};

bool isBareResult(const Row& row)
{
    constexpr qsizetype longestResult = 10;
    return !row.label.isEmpty() && row.label.size() <= longestResult && !row.label.contains(u'{') &&
           (row.text.isEmpty() || row.text.text == row.label) && row.effects.isEmpty() &&
           row.exit.isEmpty() && row.outcomes.isEmpty() && row.note.isEmpty();
}

/// Empty if any faces are "otherwise" or cannot be read.
QList<Claim> claimsIn(const Step& step, const RollRule& rule)
{
    QList<Claim> claims;
    for (const Row& row : step.rows) {
        for (qsizetype column = 0; column < rule.columns.size(); ++column) {
            const std::optional<QList<FaceRange>> ranges = facesOf(rule, row, column);
            if (!ranges || ranges->contains(FaceRange{}))
                return {};
            for (const FaceRange& range : *ranges)
                claims << Claim{range, column, row.label};
        }
    }
    return claims;
}

/// In rising order. Within each, no column changes its result.
QList<FaceRange> bandsOf(const QList<Claim>& claims)
{
    std::set<std::int64_t> starts;
    for (const Claim& claim : claims) {
        if (claim.range.low)
            starts.insert(*claim.range.low);
        if (claim.range.high)
            starts.insert(*claim.range.high + 1);
    }
    QList<FaceRange> bands(1);
    for (const std::int64_t start : starts) {
        bands.last().high = start - 1;
        bands << FaceRange{start, {}};
    }
    return bands;
}

bool covers(const FaceRange& range, const FaceRange& band)
{
    return (!range.low || (band.low && *band.low >= *range.low)) &&
           (!range.high || (band.high && *band.high <= *range.high));
}

} // namespace

QList<ProseLine> linesByRolls(const Step& step)
{
    constexpr qsizetype mostCells = 1'000;
    const auto* rule = std::get_if<RollRule>(&step.rule);
    if (!rule || step.rows.size() * rule->columns.size() > mostCells ||
        !std::ranges::all_of(step.rows, isBareResult))
        return {};
    const QList<Claim> claims = claimsIn(step, *rule);
    QList<ProseLine> lines;
    for (const FaceRange& band : bandsOf(claims)) {
        QStringList results(rule->columns.size());
        for (const Claim& claim : claims) {
            if (QString& result = results[claim.column]; covers(claim.range, band))
                result += result.isEmpty() ? claim.result : ", " + claim.result;
        }
        if (results.count(QString()) < results.size())
            lines << ProseLine{.faces = QStringList{facesLabel(facesFrom({band}))} + results};
    }
    return lines;
}

} // namespace clockmaker::print
