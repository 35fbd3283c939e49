#include "core/edits/roll_faces.h"

#include "core/base/tr.h"
#include "core/edits/roll_dice.h"
#include "core/expression/spelling.h"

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

QList<FaceRange> rangesWithout(const QList<FaceRange>& ranges, const FaceRange& taken)
{
    const auto endsBefore = [](const FaceRange& first, const FaceRange& second) {
        return first.high && second.low && *first.high < *second.low;
    };
    QList<FaceRange> rest;
    for (const FaceRange& range : ranges) {
        if (range == FaceRange{} || endsBefore(range, taken) || endsBefore(taken, range)) {
            rest << range;
            continue;
        }
        if (taken.low && range.low < taken.low)
            rest << FaceRange{range.low, *taken.low - 1};
        if (taken.high && (!range.high || range.high > taken.high))
            rest << FaceRange{*taken.high + 1, range.high};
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

std::optional<RollCoverage> facesCovered(const Step& step, qsizetype column)
{
    Step loosened = step;
    const auto loosen = [](Expression& dice) {
        if (PoolParts pool = poolPartsOf(dice);
            pool.test && formOfExpression(pool.value.text) != Syntax::Kind::Number) {
            // Some faces pass this, and some fail it, by any test.
            pool.value = {QStringLiteral("2")};
            dice = diceFrom(pool);
        }
    };
    if (auto* rule = std::get_if<RollRule>(&loosened.rule)) {
        loosen(rule->dice);
        if (rule->against)
            loosen(rule->against->dice);
    }
    return rollCoverage(loosened, column);
}

Faces uncoveredFaces(const Step& step, qsizetype column)
{
    const RollCoverage coverage = facesCovered(step, column).value_or(RollCoverage{});
    QList<FaceRange> ranges;
    for (const std::int64_t gap : coverage.gaps)
        ranges << FaceRange{gap, gap};
    return facesFrom(joinedRanges(ranges));
}

void giveRolls(Step& step, qsizetype column, const FaceRange& rolls, qsizetype row)
{
    const auto* rule = std::get_if<RollRule>(&step.rule);
    for (qsizetype index = 0; rule && index < step.rows.size(); ++index) {
        const std::optional<QList<FaceRange>> before = facesOf(*rule, step.rows[index], column);
        if (!before)
            continue;
        const QList<FaceRange> after =
            index == row ? joinedRanges(*before + QList{rolls}) : rangesWithout(*before, rolls);
        if (after != *before)
            setFaces(step.rows[index], column, facesFrom(after));
    }
}

ValuedRange valuedRangeOf(const Faces& faces)
{
    using enum ValuedRange::Shape;
    const FacePattern pattern = parseFacePattern(faces.text).value_or(FacePattern{});
    if (pattern.values.isEmpty() || pattern.ranges.size() != 1)
        return {};
    const auto written = [&](FacePattern::End end) {
        const Span span = pattern.values.value(end.value);
        return Expression{end.value < 0 ? QString::number(end.number)
                                        : faces.text.mid(span.start, span.length)};
    };
    const auto& [low, high] = pattern.ranges.first();
    if (low && high)
        return low->value == high->value ? ValuedRange{Exactly, written(*low)}
                                         : ValuedRange{Between, written(*low), written(*high)};
    if (low)
        return {low->number == 0 ? AtLeast : Above, written(*low)};
    return high ? ValuedRange{high->number == 0 ? AtMost : Below, written(*high)} : ValuedRange{};
}

Faces facesOfValuedRange(const ValuedRange& range)
{
    using enum ValuedRange::Shape;
    const QString value = u'{' + range.value.text + u'}';
    switch (range.shape) {
    case AtMost: return {value + " or less"};
    case AtLeast: return {value + " or more"};
    case Below: return {u'<' + value};
    case Above: return {u'>' + value};
    case Between: return {value + "-{" + range.upper.text + u'}'};
    case Exactly: break;
    }
    return {value};
}

} // namespace clockmaker
