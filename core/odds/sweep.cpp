#include "core/odds/sweep.h"

#include "core/base/tr.h"
#include "core/odds/starting_values.h"

#include <cmath>

namespace clockmaker::odds {
namespace {

constexpr auto mostStrides = engine::Value{20};
constexpr qsizetype mostNamedValues = 50;

Result<ValueSymbol> variedSymbol(const Experiment& experiment, const Sweep& plan)
{
    if (plan.vary.isEmpty())
        return Error{Tr::tr("There is no parameter, setting, variable or column to vary.")};
    const Result<StartingValue> found =
        findStartingValue(experiment, {plan.vary, {}, plan.sheet, plan.record});
    if (!found)
        return found.error();
    return found->symbol;
}

Result<QList<engine::Value>> valuesToTry(const Experiment& experiment, const ValueSymbol& symbol,
                                         const Sweep& plan)
{
    if (symbol.type.kind != Type::Kind::Number) {
        const QList<engine::Value> values = possibleValues(experiment.words(), symbol.type);
        if (values.isEmpty() || values.size() > mostNamedValues)
            return Error{Tr::tr("%1 cannot be varied: it must be a number, or have from 1 to %2 values.")
                             .arg(symbol.title, QString::number(mostNamedValues))};
        return values;
    }
    const auto bounded = [](engine::Value value) {
        return std::clamp(value, -engine::largestNumber, engine::largestNumber);
    };
    const engine::Value middle = symbol.initial == engine::none ? 0 : symbol.initial;
    const engine::Value around = std::max<engine::Value>(5, std::abs(middle) / 2);
    const engine::Value from = bounded(plan.from.value_or(
        symbol.least.value_or(middle < 0 ? middle - around : std::max<engine::Value>(0, middle - around))));
    const engine::Value to = bounded(plan.to.value_or(symbol.most.value_or(std::max(middle, from) + around)));
    if (from > to)
        return Error{Tr::tr("The first value to try, %1, is above the last, %2.").arg(from).arg(to)};
    const engine::Value stride = std::max<engine::Value>(1, (to - from + mostStrides - 1) / mostStrides);
    QList<engine::Value> values;
    for (engine::Value value = from; value < to; value += stride)
        values << value;
    return values << to;
}

/// The first of two neighbouring points that the target lies between, or the end.
auto firstCrossing(const QList<SweepPoint>& points, double target)
{
    return std::ranges::adjacent_find(points, [target](const SweepPoint& one, const SweepPoint& next) {
        return (one.result.value - target) * (next.result.value - target) < 0;
    });
}

/// The value halfway across the first crossing, unless its points are only one apart.
QList<engine::Value> narrowing(const QList<SweepPoint>& points, double target)
{
    const auto before = firstCrossing(points, target);
    const engine::Value gap = before == points.end() ? 0 : std::next(before)->value - before->value;
    return gap > 1 ? QList{before->value + (gap / 2)} : QList<engine::Value>();
}

void findNearest(SweepOdds& found, double target)
{
    constexpr double roundingError = 1e-9;
    const QList<SweepPoint>& points = found.points;
    const auto miss = [target](const SweepPoint& point) { return std::abs(point.result.value - target); };
    const auto nearest = std::ranges::min_element(points, {}, miss);
    found.nearest = nearest - points.begin();
    found.meetsTarget = miss(*nearest) < roundingError || firstCrossing(points, target) != points.end();
}

} // namespace

Result<SweepOdds> sweep(const Experiment& base, const Sweep& plan, Effort effort,
                        const std::function<bool()>& isCancelled,
                        const std::function<void(const SweepOdds&)>& progressed)
{
    const Result<ValueSymbol> varied = variedSymbol(base, plan);
    if (!varied)
        return varied.error();
    Result<QList<engine::Value>> values = valuesToTry(base, *varied, plan);
    if (!values)
        return values.error();
    if (!plan.outcome.isEmpty() && !base.outcomes.contains(plan.outcome))
        return Error{Tr::tr("No row here has the outcome “%1”.").arg(plan.outcome)};
    if (plan.outcome.isEmpty() && (base.measuredValues.empty() || !base.measuredValues.front().hasMean()))
        return Error{Tr::tr("Choose an outcome, a number or a condition to follow.")};

    effort.timeLimit /= 4;
    SweepOdds found{*varied};
    bool narrows = plan.target && varied->type.kind == Type::Kind::Number;
    while (!values->isEmpty()) {
        const engine::Value value = values->takeFirst();
        Scenario scenario = base.scenario;
        scenario.set.append(
            {plan.vary, literalOf(base.words(), varied->type, value), plan.sheet, plan.record});
        const Result<Experiment> experiment = prepareAgain(base, scenario);
        if (!experiment)
            return experiment.error();
        std::optional<Odds> odds = solve(*experiment, effort, {isCancelled});
        if (!odds)
            break;
        // Once a search for exact odds has failed, more are not worth the time, so the rest are simulated.
        if (odds->method == Method::Sampled && std::exchange(effort.simulates, true))
            odds->inexactReason = found.roughest.inexactReason;

        const std::optional<Figure> result =
            plan.outcome.isEmpty() ? odds->measures.first().average
                                   : odds->outcomes[experiment->outcomes.indexOf(plan.outcome)].chance;
        if (result)
            found.points.insert(std::ranges::lower_bound(found.points, value, {}, &SweepPoint::value),
                                {value, displayValue(base.words(), varied->type, value), *result});
        else
            narrows = false; // No run ended, so there is a gap in the averages.
        if (std::pair(odds->method, odds->unresolved.value) >=
            std::pair(found.roughest.method, found.roughest.unresolved.value))
            found.roughest = *std::move(odds);

        if (narrows && values->isEmpty())
            *values = narrowing(found.points, *plan.target);
        found.pointsLeft = values->size();
        if (progressed && found.pointsLeft > 0)
            progressed(found);
    }
    if (plan.target && !found.points.isEmpty())
        findNearest(found, *plan.target);
    return found;
}

} // namespace clockmaker::odds
