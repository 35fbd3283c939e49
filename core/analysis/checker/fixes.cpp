#include "core/analysis/checker/fixes.h"

#include "core/analysis/row_finder.h"
#include "core/base/tr.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"

#include <QHash>
#include <QMap>

namespace clockmaker {
namespace {

using Ranges = QList<FaceRange>;
using Limits = std::numeric_limits<std::int64_t>;

/// In rising order, with neighbours joined.
Ranges joined(Ranges ranges)
{
    std::ranges::sort(ranges, {}, [](const FaceRange& range) { return range.low.value_or(Limits::min()); });
    Ranges result;
    for (const FaceRange& range : std::as_const(ranges)) {
        if (result.isEmpty() || (result.last().high && range.low && *range.low > *result.last().high + 1))
            result << range;
        else if (result.last().high && (!range.high || *range.high > *result.last().high))
            result.last().high = range.high;
    }
    return result;
}

Ranges rangesOf(const QList<std::int64_t>& rolls)
{
    Ranges ranges;
    for (const std::int64_t roll : rolls)
        ranges.append({roll, roll});
    return joined(ranges);
}

Ranges without(const Ranges& ranges, const FaceRange& cut)
{
    Ranges rest;
    for (const FaceRange& range : ranges) {
        if (!range.low || *range.low < *cut.low)
            rest.append({range.low, std::min(range.high.value_or(Limits::max()), *cut.low - 1)});
        if (!range.high || *range.high > *cut.high)
            rest.append({std::max(range.low.value_or(Limits::min()), *cut.high + 1), range.high});
    }
    return rest;
}

/// Empty for `otherwise`, which cannot be trimmed or stretched.
Ranges namedFaces(const Step& step, int row, qsizetype column)
{
    const Ranges ranges = facesOf(std::get<RollRule>(step.rule), step.rows[row], column).value_or(Ranges{});
    return ranges.contains(FaceRange{}) ? Ranges{} : ranges;
}

Fix facesFix(const Place& place, const Step& step, qsizetype column, const QMap<int, Ranges>& rows)
{
    QHash<RowId, Faces> faces;
    QStringList changes;
    for (const auto& [index, ranges] : rows.asKeyValueRange()) {
        const Row& row = step.rows[index];
        faces.insert(row.id, facesFrom(ranges));
        changes << Tr::tr("%1 to %2", "old faces changed to new ones")
                       .arg(facesLabel(row.faces[column]), facesLabel(faces[row.id]));
    }
    const QString title = changes.size() > 2 ? Tr::tr("Change the faces of %n row(s)", nullptr,
                                                      static_cast<int>(changes.size()))
                                             : Tr::tr("Change %1").arg(changes.join(Tr::tr(", ")));
    return stepFix(place, title, [faces, column](Step& edited) {
        for (Row& row : edited.rows) {
            if (faces.contains(row.id) && column < row.faces.size())
                row.faces[column] = faces[row.id];
        }
    });
}

/// Gives each run of rolls to the row below it, or else to the one above.
std::optional<Fix> stretchingFix(const Place& place, const Step& step, qsizetype column, const Ranges& runs)
{
    const RowFinder finder(step, column);
    QMap<int, Ranges> rows;
    for (const FaceRange& run : runs) {
        const QList<int> neighbours = finder.rowsFor(*run.low - 1) + finder.rowsFor(*run.high + 1);
        if (neighbours.isEmpty())
            return std::nullopt;
        const int row = neighbours.first();
        rows[row] = joined(rows.value(row, namedFaces(step, row, column)) << run);
    }
    return facesFix(place, step, column, rows);
}

Fix addingFix(const Place& place, const Step& step, qsizetype column, const Ranges& runs)
{
    Row row{.faces = QList<Faces>(columnCount(step))};
    row.faces[column] = facesFrom(runs);
    qsizetype index = 0;
    for (int other = 0; other < step.rows.size(); ++other) {
        const Ranges faces = namedFaces(step, other, column);
        if (!faces.isEmpty() && faces.first().low.value_or(Limits::min()) < *runs.first().low)
            index = other + 1;
    }
    const QString title = runs.size() > 2 ? Tr::tr("Add a row for them")
                                          : Tr::tr("Add a row for %1").arg(facesLabel(row.faces[column]));
    return {title, [place, row, index](Design& design) {
                if (const Step* edited = findStep(design, place.flow, place.step))
                    addRow(design, place.flow, place.step, row, std::min(index, edited->rows.size()));
            }};
}

/// Leaves each roll to the earliest row that claims it, or to the latest.
std::optional<Fix> trimmingFix(const Place& place, const Step& step, qsizetype column,
                               const QList<std::int64_t>& rolls, bool earliestWins)
{
    const RowFinder finder(step, column);
    QMap<int, Ranges> rows;
    for (const std::int64_t roll : rolls) {
        QList<int> losers = finder.rowsFor(roll);
        losers.removeAt(earliestWins ? 0 : losers.size() - 1);
        for (const int row : std::as_const(losers)) {
            rows[row] = without(rows.value(row, namedFaces(step, row, column)), {roll, roll});
            if (rows[row].isEmpty() || finder.isOffTable(roll))
                return std::nullopt;
        }
    }
    return facesFix(place, step, column, rows);
}

} // namespace

QList<Fix> gapFixes(const Place& place, const Step& step, qsizetype column, const QList<std::int64_t>& rolls)
{
    const RowFinder finder(step, column);
    const Ranges runs = rangesOf(rolls);
    const bool hasModifiers = !std::get<RollRule>(step.rule).modifiers.isEmpty();
    QList<Fix> fixes;
    if (hasModifiers &&
        std::ranges::all_of(rolls, [&](std::int64_t roll) { return finder.isOffTable(roll); })) {
        fixes << stepFix(place, Tr::tr("Take the nearest row"), [](Step& edited) {
            if (auto* rule = std::get_if<RollRule>(&edited.rule))
                rule->offTable = RollRule::OffTable::EndRow;
        });
    } else if (const std::optional<Fix> stretching = stretchingFix(place, step, column, runs)) {
        fixes << *stretching;
    }
    return fixes << addingFix(place, step, column, runs);
}

QList<Fix> overlapFixes(const Place& place, const Step& step, qsizetype column,
                        const QList<std::int64_t>& rolls)
{
    QList<Fix> fixes;
    for (const bool earliestWins : {true, false}) {
        if (const std::optional<Fix> trimming = trimmingFix(place, step, column, rolls, earliestWins))
            fixes << *trimming;
    }
    return fixes;
}

Fix stepFix(const Place& place, const QString& title, const std::function<void(Step&)>& edit)
{
    return {title, [place, edit](Design& design) {
                if (Step* step = findStep(design, place.flow, place.step))
                    edit(*step);
            }};
}

Fix deletingFix(const Place& place, const QString& title)
{
    return {title, [place](Design& design) {
                if (place.row)
                    removeRow(design, place.flow, place.step, place.row);
                else
                    removeSteps(design, place.flow, {place.step});
            }};
}

} // namespace clockmaker
