#include "core/render/print/prose/roll_bands.h"

#include "core/steps/roll.h"
#include "core/wording/wording.h"

#include <set>

namespace clockmaker::print {
namespace {

/// In rising order. Within each, no column changes its result.
QList<FaceRange> bandsOf(const GridDescription& grid)
{
    std::set<std::int64_t> starts;
    for (const auto& row : grid.ranges) {
        for (const QList<FaceRange>& cell : row) {
            for (const FaceRange& range : cell) {
                if (range.low)
                    starts.insert(*range.low);
                if (range.high)
                    starts.insert(*range.high + 1);
            }
        }
    }
    QList<FaceRange> bands(1);
    for (const std::int64_t start : starts) {
        bands.last().high = start - 1;
        bands << FaceRange{start, {}};
    }
    return bands;
}

/// Under each column, the rows that have a range which passes `test`.
QList<QList<RowId>> rowsWhere(const StepDescription& step, const std::function<bool(const FaceRange&)>& test)
{
    const GridDescription& grid = step.rule.grid;
    QList<QList<RowId>> rows(grid.columns.size());
    for (qsizetype row = 0; row < step.rows.size(); ++row) {
        for (qsizetype column = 0; column < rows.size(); ++column) {
            if (std::ranges::any_of(grid.ranges[row][column], test))
                rows[column] << step.rows[row].id;
        }
    }
    return rows;
}

} // namespace

QList<RollBand> rollBandsOf(const StepDescription& step)
{
    constexpr qsizetype mostCells = 1'000;
    const GridDescription& grid = step.rule.grid;
    const auto hasPlainFaces = [](const RowDescription& row) {
        return std::ranges::all_of(row.writtenFaces,
                                   [](const Faces& faces) { return parseFaces(faces.text).has_value(); });
    };
    if (grid.columns.isEmpty() || step.rows.size() * grid.columns.size() > mostCells ||
        !std::ranges::all_of(step.rows, hasPlainFaces))
        return {};

    const auto isBlank = [](const QList<QList<RowId>>& results) {
        return std::ranges::all_of(results, &QList<RowId>::isEmpty);
    };
    const auto otherwise = rowsWhere(step, [](const FaceRange& range) { return range == FaceRange{}; });
    QList<RollBand> lines;
    for (const FaceRange& band : bandsOf(grid)) {
        const std::int64_t roll = band.low.value_or(band.high.value_or(0));
        auto results = rowsWhere(
            step, [roll](const FaceRange& range) { return range != FaceRange{} && range.contains(roll); });
        if (isBlank(results))
            continue;
        for (qsizetype column = 0; column < results.size(); ++column) {
            if (results[column].isEmpty())
                results[column] = otherwise[column];
        }
        lines << RollBand{facesLabel(facesFrom({band})), results, band};
    }
    if (!isBlank(otherwise))
        lines << RollBand{capitalised(facesLabel({"otherwise"})), otherwise};
    return lines;
}

} // namespace clockmaker::print
