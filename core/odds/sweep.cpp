#include "core/odds/sweep.h"

#include "core/base/tr.h"

#include <cmath>

namespace clockmaker::odds {
namespace {

constexpr auto mostStrides = engine::Value{20};
constexpr qsizetype mostNamedValues = 50;

Result<ValueSymbol> variedSymbol(const Experiment& experiment, const Name& name)
{
    const Symbols& symbols = experiment.compiled->symbols;
    for (const QList<ValueSymbol>& values :
         {symbols.flows.value(experiment.flow).parameters, symbols.globals}) {
        if (const int index = indexOfName(values, name.text); index >= 0)
            return values[index];
    }
    return Error{name.isEmpty() ? Tr::tr("There is no parameter, setting or variable to vary.")
                                : Tr::tr("There is no parameter, setting or variable “%1”.").arg(name.text)};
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

class Sweeper {
public:
    Sweeper(const Preparer& prepare, const Scenario& scenario, const Sweep& plan, const Effort& effort,
            const SolverCallbacks& callbacks)
        : m_prepare(prepare), m_scenario(scenario), m_plan(plan), m_effort(effort),
          m_callbacks{callbacks.isCancelled}
    {
        m_effort.timeLimit = effort.timeLimit / 4;
    }

    Result<SweepOdds> run(const std::function<void(const SweepOdds&)>& progressed)
    {
        const Result<Experiment> base = m_prepare(m_scenario);
        if (!base)
            return base.error();
        const Result<ValueSymbol> symbol = variedSymbol(*base, m_plan.vary);
        if (!symbol)
            return symbol.error();
        Result<QList<engine::Value>> values = valuesToTry(*base, *symbol, m_plan);
        if (!values)
            return values.error();
        if (const Failure failure = checkResult(*base))
            return *failure;
        m_found.varied = *symbol;
        while (!values->isEmpty() && !m_callbacks.cancelled()) {
            if (const Failure failure = tryValue(base->words(), values->takeFirst()))
                return *failure;
            if (const std::optional<engine::Value> between = values->isEmpty() ? narrowing() : std::nullopt)
                *values << *between;
            m_found.pointsLeft = values->size();
            if (progressed && m_found.pointsLeft > 0)
                progressed(m_found);
        }
        findNearest();
        return m_found;
    }

private:
    Failure checkResult(const Experiment& experiment) const
    {
        if (!m_plan.outcome.isEmpty() && !experiment.outcomes.contains(m_plan.outcome))
            return Error{Tr::tr("No row here has the outcome “%1”.").arg(m_plan.outcome)};
        if (m_plan.outcome.isEmpty() &&
            (experiment.measuredValues.empty() || !experiment.measuredValues.front().hasMean()))
            return Error{Tr::tr("Choose an outcome, a number or a condition to follow.")};
        return {};
    }

    Failure tryValue(const ValueContext& words, engine::Value value)
    {
        Scenario scenario = m_scenario;
        scenario.set.append({m_plan.vary, literalOf(words, m_found.varied.type, value)});
        const Result<Experiment> experiment = m_prepare(scenario);
        if (!experiment)
            return experiment.error();
        std::optional<Odds> odds = solve(*experiment, m_effort, m_callbacks);
        if (!odds)
            return {};
        // Once a search for exact odds has failed, more are not worth the time, so the rest are simulated.
        if (odds->method == Method::Sampled && !std::exchange(m_effort.simulates, true))
            m_inexactReason = odds->inexactReason;
        if (odds->method == Method::Sampled)
            odds->inexactReason = m_inexactReason;

        const std::optional<Figure> result =
            m_plan.outcome.isEmpty() ? odds->measures.first().average
                                     : odds->outcomes[experiment->outcomes.indexOf(m_plan.outcome)].chance;
        if (result)
            m_found.points.insert(std::ranges::lower_bound(m_found.points, value, {}, &SweepPoint::value),
                                  {value, displayValue(words, m_found.varied.type, value), *result});
        m_hasGap = m_hasGap || !result;
        const auto roughness = [](const Odds& any) { return std::pair(any.method, any.unresolved.value); };
        if (roughness(*odds) >= roughness(m_found.roughest))
            m_found.roughest = *std::move(odds);
        return {};
    }

    bool crossesTarget(qsizetype after) const
    {
        return (m_found.points[after - 1].result.value - *m_plan.target) *
                   (m_found.points[after].result.value - *m_plan.target) <
               0;
    }

    /// The value halfway between the first two points that the target lies between, until they are
    /// neighbours.
    std::optional<engine::Value> narrowing() const
    {
        if (!m_plan.target || m_hasGap || m_found.varied.type.kind != Type::Kind::Number)
            return std::nullopt;
        for (qsizetype after = 1; after < m_found.points.size(); ++after) {
            const engine::Value gap = m_found.points[after].value - m_found.points[after - 1].value;
            if (crossesTarget(after))
                return gap > 1 ? std::optional(m_found.points[after - 1].value + (gap / 2)) : std::nullopt;
        }
        return std::nullopt;
    }

    void findNearest()
    {
        constexpr double roundingError = 1e-9;
        if (!m_plan.target || m_found.points.isEmpty())
            return;
        const auto miss = [this](const SweepPoint& point) {
            return std::abs(point.result.value - *m_plan.target);
        };
        m_found.nearest = std::ranges::min_element(m_found.points, {}, miss) - m_found.points.begin();
        m_found.meetsTarget = miss(m_found.points[m_found.nearest]) < roundingError;
        for (qsizetype after = 1; after < m_found.points.size(); ++after)
            m_found.meetsTarget = m_found.meetsTarget || crossesTarget(after);
    }

    const Preparer& m_prepare;
    const Scenario& m_scenario;
    const Sweep& m_plan;
    Effort m_effort;
    SolverCallbacks m_callbacks;
    SweepOdds m_found;
    InexactReason m_inexactReason = InexactReason::None;
    bool m_hasGap = false; ///< At some value no run ended, so there is no average.
};

} // namespace

Result<SweepOdds> sweep(const Preparer& prepare, const Scenario& scenario, const Sweep& plan,
                        const Effort& effort, const SolverCallbacks& callbacks,
                        const std::function<void(const SweepOdds&)>& progressed)
{
    return Sweeper(prepare, scenario, plan, effort, callbacks).run(progressed);
}

} // namespace clockmaker::odds
