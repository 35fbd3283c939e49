#include "core/render/print/prose/step_prose.h"

#include <set>

namespace clockmaker::print {
namespace {

bool isBareResult(const RowDescription& row)
{
    constexpr qsizetype longestResult = 10;
    return !row.label.isEmpty() && row.label.size() <= longestResult &&
           (row.text.words.isEmpty() || row.text.words == row.label) && row.effects.isEmpty() &&
           row.giving.isEmpty() && !row.rollsAgain && row.ownExit.isEmpty() && row.outcomes.isEmpty() &&
           row.note.isEmpty();
}

/// In rising order. Within each, no column changes its result. Empty if any faces are "otherwise" or cannot
/// be read.
QList<FaceRange> bandsOf(const GridDescription& grid)
{
    std::set<std::int64_t> starts;
    for (const auto& row : grid.ranges) {
        for (const QList<FaceRange>& cell : row) {
            for (const FaceRange& range : cell) {
                if (range == FaceRange{})
                    return {};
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

} // namespace

QList<ProseLine> linesByRolls(const StepDescription& step)
{
    constexpr qsizetype mostCells = 1'000;
    const GridDescription& grid = step.rule.grid;
    if (step.rows.size() * grid.columns.size() > mostCells || !std::ranges::all_of(step.rows, isBareResult))
        return {};
    QList<ProseLine> lines;
    for (const FaceRange& band : bandsOf(grid)) {
        const std::int64_t roll = band.low.value_or(band.high.value_or(0));
        QStringList results;
        for (qsizetype column = 0; column < grid.columns.size(); ++column) {
            QStringList labels;
            for (qsizetype row = 0; row < step.rows.size(); ++row) {
                for (const FaceRange& range : grid.ranges[row][column]) {
                    if (range.contains(roll))
                        labels << step.rows[row].label;
                }
            }
            results << labels.join(", ");
        }
        if (results.count(QString()) < results.size())
            lines << ProseLine{.faces = QStringList{facesLabel(facesFrom({band}))} + results};
    }
    return lines;
}

} // namespace clockmaker::print
