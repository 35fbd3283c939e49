#include "core/edits/roll_faces.h"

#include "core/analysis/row_chances.h"
#include "core/base/tr.h"
#include "core/steps/roll.h"

#include <numeric>

namespace clockmaker {
namespace {

/// Sorted, with those that touch made one.
QList<FaceRange> joinedRanges(QList<FaceRange> ranges)
{
    std::ranges::sort(ranges, {}, &FaceRange::low);
    QList<FaceRange> joined;
    for (const FaceRange& range : std::as_const(ranges)) {
        if (joined.isEmpty() || (joined.last().high && range.low > *joined.last().high + 1))
            joined << range;
        else if (joined.last().high)
            joined.last().high = range.high ? std::max(range.high, joined.last().high) : std::nullopt;
    }
    return joined;
}

QList<FaceRange> rangesWithout(const QList<FaceRange>& ranges, std::int64_t roll)
{
    QList<FaceRange> rest;
    for (const FaceRange& range : ranges) {
        if (!range.contains(roll) || range == FaceRange{}) {
            rest << range;
            continue;
        }
        if (range.low != roll)
            rest << FaceRange{range.low, roll - 1};
        if (range.high != roll)
            rest << FaceRange{roll + 1, range.high};
    }
    return rest;
}

} // namespace

qsizetype faceColumns(const Step& step)
{
    const auto* rule = std::get_if<RollRule>(&step.rule);
    return rule ? std::max<qsizetype>(1, rule->columns.size()) : 0;
}

void setFaces(Row& row, qsizetype column, const Faces& faces)
{
    if (row.faces.size() <= column)
        row.faces.resize(column + 1);
    row.faces[column] = faces;
}

void setGridColumns(Step& step, const QList<Literal>& columns)
{
    auto* rule = std::get_if<RollRule>(&step.rule);
    if (!rule)
        return;
    for (Row& row : step.rows) {
        QList<Faces> faces;
        for (const Literal& column : columns)
            faces << row.faces.value(std::max<qsizetype>(0, rule->columns.indexOf(column)));
        row.faces = faces.isEmpty() ? row.faces.mid(0, 1) : faces;
    }
    rule->columns = columns;
    if (columns.isEmpty())
        rule->column = {};
}

QList<Literal> gridColumnsOf(const Step& step)
{
    const auto* rule = std::get_if<RollRule>(&step.rule);
    return rule ? rule->columns : QList<Literal>{};
}

Failure spreadRows(Step& step, qsizetype column, const QList<double>& weights)
{
    const std::optional<RollCoverage> coverage = rollCoverage(step, column);
    if (!coverage)
        return Error{Tr::tr("The rows cannot be spread, because these dice have no fixed faces.")};
    const QList<PossibleRoll>& rolls = coverage->rolls;
    qsizetype waiting = std::ranges::count_if(weights, [](double weight) { return weight > 0; });
    if (waiting == 0)
        return Error{Tr::tr("Give at least one row a weight.")};
    if (waiting > rolls.size())
        return Error{Tr::tr("There are more rows than the dice have results. Choose bigger dice.")};

    const RollRule& rule = std::get<RollRule>(step.rule);
    const bool openEnds = !coverage->allModifiers && rule.offTable == RollRule::OffTable::Stop && waiting > 1;
    const double allWeights = std::accumulate(weights.begin(), weights.end(), 0.0);
    double wanted = 0;
    double given = 0;
    qsizetype next = 0;
    for (qsizetype index = 0; index < step.rows.size(); ++index) {
        if (weights.value(index) <= 0) {
            setFaces(step.rows[index], column, {});
            continue;
        }
        wanted += weights[index] / allWeights;
        --waiting;
        const qsizetype first = next;
        const auto bringsCloser = [&] {
            return waiting == 0 || given + (rolls[next].chance / 2) < wanted + 1e-9;
        };
        while (next == first || (next < rolls.size() - waiting && bringsCloser()))
            given += rolls[next++].chance;

        FaceRange range{rolls[first].total, rolls[next - 1].total};
        if (openEnds && first == 0)
            range.low.reset();
        if (openEnds && waiting == 0)
            range.high.reset();
        setFaces(step.rows[index], column, facesFrom({range}));
    }
    return std::nullopt;
}

Faces uncoveredFaces(const Step& step, qsizetype column)
{
    QList<FaceRange> ranges;
    for (const std::int64_t gap : rollCoverage(step, column).value_or(RollCoverage{}).gaps)
        ranges << FaceRange{gap, gap};
    return facesFrom(joinedRanges(ranges));
}

void giveRoll(Step& step, qsizetype column, std::int64_t roll, qsizetype row)
{
    const auto* rule = std::get_if<RollRule>(&step.rule);
    for (qsizetype index = 0; rule && index < step.rows.size(); ++index) {
        const std::optional<QList<FaceRange>> before = facesOf(*rule, step.rows[index], column);
        if (!before)
            continue;
        const QList<FaceRange> after = index == row ? joinedRanges(*before + QList{FaceRange{roll, roll}})
                                                    : rangesWithout(*before, roll);
        if (after != *before)
            setFaces(step.rows[index], column, facesFrom(after));
    }
}

} // namespace clockmaker
