#include "core/odds/exact/counter_distribution.h"

#include "core/odds/exact/visits.h"

namespace clockmaker::odds {
namespace {

/// How a counter can still change, from some node on.
struct CounterTrend {
    bool mayRise = false;
    bool mayFall = false;
};

/// The chain with each node split into one for each value that the counter can have there.
struct CountedChain {
    Chain chain;
    std::vector<std::pair<Node, engine::Value>> endings;
    bool isCut = false;
    bool mayReturn = false; ///< The counter may come back from beyond the cut-off.
};

class CounterFollower {
public:
    CounterFollower(const Exploration& found, std::size_t counter, ArithmeticBudget& budget)
        : m_found(found), m_counter(counter), m_budget(budget), m_trends(found.chain.componentCount()),
          m_centre(incrementOf(found.chain.edgesOf(0).front()).amount)
    {
        for (int component = 0; component < found.chain.componentCount(); ++component) {
            for (const Node node : found.chain.membersOf(component))
                survey(node);
        }
        for (const Ending& ending : found.endings) {
            if (!ending.stopCause)
                m_endings.emplace(ending.node,
                                  ending.values[found.counters[counter].measuredValue] == engine::none);
        }
    }

    /// How far from its first value to follow the counter at first.
    engine::Value firstReach() const
    {
        return m_loopStride == 0 ? 2 * engine::largestNumber : 16 * m_loopStride;
    }

    std::optional<CountedChain> follow(engine::Value reach) const
    {
        constexpr std::size_t mostEdges = 2'000'000;
        constexpr double workPerEdge = 150;
        using Counted = std::pair<Node, engine::Value>;
        const auto hash = [](const Counted& counted) { return qHashMulti(0, counted.first, counted.second); };
        constexpr Counted lost{-1, 0};
        std::vector<Counted> nodes{{0, 0}};
        std::unordered_map<Counted, Node, decltype(hash)> known;
        std::vector<Chain::Edge> edges;
        CountedChain counted;
        for (Node next = 0; next < std::ssize(nodes); ++next) {
            const auto [node, value] = nodes[next];
            edges.clear();
            for (const Chain::Edge& edge :
                 node < 0 ? std::span<const Chain::Edge>() : m_found.chain.edgesOf(node)) {
                const Increment increment = incrementOf(edge);
                const engine::Value after = increment.amount + (increment.replaces ? 0 : value);
                // In play that is a fault, which the chain does not model.
                if (std::abs(after) > engine::largestNumber)
                    return std::nullopt;
                const bool isLost =
                    m_found.chain.isTrapped(edge.to) || cuts(edge.to, after - m_centre, reach, counted);
                const auto [target, isNew] = known.try_emplace(isLost ? lost : Counted(edge.to, after),
                                                               static_cast<Node>(nodes.size()));
                if (isNew)
                    nodes.push_back(target->first);
                edges.push_back({target->second, edge.label, edge.chance});
            }
            if (const auto ending = m_endings.find(node); ending != m_endings.end())
                counted.endings.emplace_back(next, ending->second ? engine::none : value);
            counted.chain.addNode(edges);
            if (counted.chain.edgeCount() > mostEdges ||
                !m_budget.spend(workPerEdge * static_cast<double>(edges.size())))
                return std::nullopt;
        }
        counted.chain.seal();
        return counted;
    }

private:
    Increment incrementOf(const Chain::Edge& edge) const
    {
        return m_found.edgeEffects[edge.label].increments[m_counter];
    }

    void survey(Node node)
    {
        const int component = m_found.chain.componentOf(node);
        CounterTrend& trend = m_trends[component];
        for (const Chain::Edge& edge : m_found.chain.edgesOf(node)) {
            const Increment increment = incrementOf(edge);
            const CounterTrend later = m_trends[m_found.chain.componentOf(edge.to)];
            trend.mayRise = trend.mayRise || later.mayRise || increment.replaces || increment.amount > 0;
            trend.mayFall = trend.mayFall || later.mayFall || increment.replaces || increment.amount < 0;
            if (m_found.chain.componentOf(edge.to) == component && !increment.replaces)
                m_loopStride = std::max(m_loopStride, std::abs(increment.amount));
        }
    }

    bool cuts(Node node, engine::Value offset, engine::Value reach, CountedChain& counted) const
    {
        if (std::abs(offset) <= reach)
            return false;
        const CounterTrend trend = m_trends[m_found.chain.componentOf(node)];
        counted.isCut = true;
        counted.mayReturn = counted.mayReturn || (offset > 0 ? trend.mayFall : trend.mayRise);
        return true;
    }

    const Exploration& m_found;
    std::size_t m_counter;
    ArithmeticBudget& m_budget;
    std::vector<CounterTrend> m_trends; ///< For each component.
    engine::Value m_centre;
    engine::Value m_loopStride = 0;           ///< The most that one edge of a loop adds or takes away.
    std::unordered_map<Node, bool> m_endings; ///< Whether the counter is none there.
};

template <class Number>
MeasureOdds distributionOfCounted(const CountedChain& counted, const Chances& chances, Number ended,
                                  ArithmeticBudget& budget)
{
    const std::vector<Number> visits = visitsOf<Number>(counted.chain, chances, budget);
    if (budget.isSpent())
        return {};
    std::map<engine::Value, Number> byValue;
    for (const auto& [node, value] : counted.endings)
        byValue[value] += visits[node];
    MeasureOdds odds;
    for (const auto& [value, chance] : byValue) {
        odds.distribution.append({value, figureOf(chance)});
        ended -= chance;
    }
    odds.tail = figureOf(counted.isCut && ended > 0 ? ended : Number(0));
    return odds;
}

} // namespace

MeasureOdds counterDistribution(const Exploration& found, std::size_t counter, const Figure& ended,
                                ArithmeticBudget& budget)
{
    constexpr double slightTail = 1e-6;
    // Widening may run out of work, and must leave some for the fractions.
    ArithmeticBudget widening = budget;
    const CounterFollower follower(found, counter, widening);
    std::optional<CountedChain> widest;
    MeasureOdds odds;
    for (engine::Value reach = follower.firstReach(); !widest || odds.tail.value > slightTail; reach *= 2) {
        std::optional<CountedChain> counted = follower.follow(reach);
        MeasureOdds wider =
            counted ? distributionOfCounted(*counted, found.chances, ended.value, widening) : MeasureOdds();
        if (!counted || widening.isSpent())
            break;
        widest = std::move(counted);
        odds = std::move(wider);
        if (reach > engine::largestNumber)
            break;
    }
    budget.spend((budget.left() - std::max(widening.left(), 0.0)) / 2);
    if (!widest)
        budget.giveUp();
    if (!widest || !ended.exact || widest->mayReturn)
        return odds;
    return distributionOfCounted(*widest, found.chances, *ended.exact, budget);
}

} // namespace clockmaker::odds
