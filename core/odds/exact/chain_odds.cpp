#include "core/odds/exact/chain_odds.h"

#include "core/base/tr.h"
#include "core/dice/distribution.h"
#include "core/odds/exact/counter_distribution.h"
#include "core/odds/exact/visits.h"

namespace clockmaker::odds {
namespace {

/// In the units of ArithmeticBudget.
constexpr double arithmetic = 1.5e9;
/// Numeric odds may leave out positions that are no more likely than this, all together.
constexpr double negligible = 1e-9;

template <class Number>
Number asNumber(engine::Value value)
{
    if constexpr (std::is_same_v<Number, double>)
        return static_cast<double>(value);
    else
        return dice::bigNumber(value);
}

/// Computes the odds from the visits to a chain's nodes.
template <class Number>
class ChainReader {
public:
    ChainReader(const Experiment& experiment, const Exploration& found, const ArithmeticBudget& budget)
        : m_experiment(experiment), m_found(found), m_chain(found.chain), m_budget(budget),
          m_visits(visitsOf<Number>(m_chain, found.chances, m_budget))
    {}

    /// Nothing if it is too much work, or if an unexplored position is at all likely to be met.
    std::optional<Odds> read()
    {
        Number unexplored = 0;
        for (const Node node : m_found.unexplored)
            unexplored += m_visits[node];
        if (m_budget.isSpent() || unexplored > negligible)
            return std::nullopt;
        Odds odds{.method = std::is_same_v<Number, double> ? Method::Numeric : Method::Exact,
                  .assumptions = m_found.assumptions.describe(m_experiment)};
        addCutOffs(unexplored, odds);
        for (int mark = 0; mark < m_experiment.markCount() && !m_budget.isSpent(); ++mark)
            m_experiment.report(mark, figureOf(chanceOfReaching(mark)), odds);
        for (int index = 0; index < std::ssize(m_experiment.measuredValues) && !m_budget.isSpent(); ++index)
            odds.measures << measureOf(index);
        return m_budget.isSpent() ? std::nullopt : std::optional(std::move(odds));
    }

private:
    void addCutOffs(const Number& unexplored, Odds& odds)
    {
        std::map<StopCause, Number> stopped;
        for (const Ending& ending : m_found.endings)
            (ending.stopCause ? stopped[*ending.stopCause] : m_ended) += m_visits[ending.node];
        Number trapped = 0;
        for (Node node = 0; node < m_chain.size(); ++node) {
            if (m_chain.isTrapped(node))
                trapped += m_visits[node];
        }
        Number all = 0;
        const auto add = [&](CutOff cutOff, const Number& chance) {
            all += chance;
            cutOff.chance = figureOf(chance);
            if (chance > 0)
                odds.cutOffs << cutOff;
        };
        for (const auto& [stopCause, chance] : stopped)
            add(m_found.cutOffs.at(stopCause), chance);
        add({CutOff::Reason::Endless, {}, Tr::tr("Caught in a loop that has no way out.")}, trapped);
        add({CutOff::Reason::Unexplored, {}, Tr::tr("Positions too unlikely to follow.")}, unexplored);
        odds.unresolved = figureOf(all);
    }

    /// The total flow along edges with the mark, counting each run only at its first such edge.
    Number chanceOfReaching(int mark)
    {
        std::vector<bool> barred;
        barred.reserve(m_found.edgeEffects.size());
        for (const EdgeEffect& edgeEffect : m_found.edgeEffects)
            barred.push_back(std::ranges::find(edgeEffect.marks, mark) != edgeEffect.marks.end());
        m_budget.spend(static_cast<double>((20 * barred.size()) + m_chain.edgeCount()));
        if (std::ranges::find(barred, true) == barred.end())
            return 0;
        const std::vector<Number> visits = visitsOf<Number>(m_chain, m_found.chances, m_budget, barred);
        Number chance = 0;
        for (Node node = 0; node < m_chain.size(); ++node) {
            for (const Chain::Edge& edge : m_chain.edgesOf(node)) {
                if (barred[edge.label])
                    m_budget.addProduct(chance, visits[node], chanceOf<Number>(m_found.chances, edge));
            }
        }
        return chance > 1 ? Number(1) : chance;
    }

    MeasureOdds measureOf(int measuredValue)
    {
        std::map<engine::Value, Number> byValue;
        for (const Ending& ending : m_found.endings) {
            if (!ending.stopCause)
                m_budget.addProduct(byValue[ending.values[measuredValue]], m_visits[ending.node], 1);
        }
        MeasureOdds odds{.tail = figureOf(Number(0))};
        Number mean = 0;
        Number valued = 0;
        for (const auto& [value, chance] : byValue) {
            odds.distribution.append({value, figureOf(chance)});
            if (value != engine::none) {
                mean += chance * asNumber<Number>(value);
                valued += chance;
            }
        }
        if (const auto counter = std::ranges::find(m_found.counters, measuredValue, &Counter::measuredValue);
            counter != m_found.counters.end() && valued > 0) {
            const auto index = static_cast<std::size_t>(counter - m_found.counters.begin());
            mean = meanOfCounter(index);
            odds = counterDistribution(m_found, index, figureOf(m_ended), m_budget);
        }
        if (m_experiment.measuredValues[measuredValue].hasMean()) {
            odds.mean = figureOf(mean);
            if (valued > 0)
                odds.average = figureOf(Number(mean / valued));
        }
        return odds;
    }

    /// Each edge's increment is propagated through the chain, and is lost where the counter is replaced.
    Number meanOfCounter(std::size_t counter)
    {
        std::vector<Number> added(m_chain.size());
        for (Node node = 0; node < m_chain.size(); ++node) {
            for (const Chain::Edge& edge : m_chain.edgesOf(node)) {
                const engine::Value amount = m_found.edgeEffects[edge.label].increments[counter].amount;
                if (amount != 0)
                    m_budget.addProduct(added[edge.to], m_visits[node],
                                        chanceOf<Number>(m_found.chances, edge) * asNumber<Number>(amount));
            }
        }
        std::vector<bool> barred;
        barred.reserve(m_found.edgeEffects.size());
        for (const EdgeEffect& edgeEffect : m_found.edgeEffects)
            barred.push_back(edgeEffect.increments[counter].replaces);
        const std::vector<Number> carried =
            visitsOf(m_chain, m_found.chances, m_budget, barred, std::move(added));
        Number mean = 0;
        for (const Ending& ending : m_found.endings) {
            if (!ending.stopCause)
                mean += carried[ending.node];
        }
        return mean;
    }

    const Experiment& m_experiment;
    const Exploration& m_found;
    const Chain& m_chain;
    ArithmeticBudget m_budget;
    std::vector<Number> m_visits;
    Number m_ended = 0;
};

} // namespace

Result<Odds, InexactReason> oddsOf(const Experiment& experiment, const Exploration& found, double patience,
                                   const SolverCallbacks& callbacks)
{
    const ArithmeticBudget budget(arithmetic * patience, callbacks);
    if (found.unexplored.empty() && !experiment.scenario.reach) {
        if (std::optional<Odds> odds = ChainReader<mpq_class>(experiment, found, budget).read())
            return *std::move(odds);
    }
    std::optional<Odds> odds = ChainReader<double>(experiment, found, budget).read();
    if (!odds)
        return found.hasOversizedRoll ? InexactReason::TooManyResults : InexactReason::TooManyPositions;
    if (!experiment.scenario.reach)
        odds->inexactReason =
            found.unexplored.empty() ? InexactReason::LongFractions : InexactReason::TooManyPositions;
    return *std::move(odds);
}

} // namespace clockmaker::odds
