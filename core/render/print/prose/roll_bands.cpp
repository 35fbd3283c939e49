#include "core/render/print/prose/step_prose.h"

#include <set>

namespace clockmaker::print {
namespace {

/// Where one row's faces lie in one column.
struct Claim {
    FaceRange range;
    qsizetype column = 0;
    QString result;
};

bool isBareResult(const RowDescription& row)
{
    constexpr qsizetype longestResult = 10;
    return !row.label.isEmpty() && row.label.size() <= longestResult &&
           (row.text.words.isEmpty() || row.text.words == row.label) && row.effects.isEmpty() &&
           row.ownExit.isEmpty() && row.outcomes.isEmpty() && row.note.isEmpty();
}

/// Empty if any faces are "otherwise" or cannot be read.
QList<Claim> claimsIn(const StepDescription& step)
{
    QList<Claim> claims;
    const GridDescription& grid = step.rule.grid;
    for (qsizetype row = 0; row < grid.ranges.size(); ++row) {
        for (qsizetype column = 0; column < grid.columns.size(); ++column) {
            for (const FaceRange& range : grid.ranges[row][column]) {
                if (range == FaceRange{})
                    return {};
                claims << Claim{range, column, step.rows[row].label};
            }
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

QList<ProseLine> linesByRolls(const StepDescription& step)
{
    constexpr qsizetype mostCells = 1'000;
    const qsizetype columns = step.rule.grid.columns.size();
    if (step.rows.size() * columns > mostCells || !std::ranges::all_of(step.rows, isBareResult))
        return {};
    const QList<Claim> claims = claimsIn(step);
    QList<ProseLine> lines;
    for (const FaceRange& band : bandsOf(claims)) {
        QStringList results(columns);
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
