#include "core/odds/exact/visits.h"

#include <algorithm>

namespace clockmaker::odds {
namespace {

template <class Number>
class VisitCounter {
public:
    VisitCounter(const Chain& chain, const Chances& chances, const std::vector<bool>& barred,
                 ArithmeticBudget& budget)
        : m_chain(chain), m_chances(chances), m_barred(barred), m_budget(budget)
    {}

    bool passThrough(int component, std::vector<Number>& visits) const
    {
        const std::span<const Node> members = m_chain.membersOf(component);
        if (std::ranges::all_of(members, [&](Node node) { return visits[node] == 0; }))
            return true;
        if (loops(members) && leaks(members) && !solve(members, visits))
            return false;
        for (const Node node : members) {
            for (const Chain::Edge& edge : m_chain.edgesOf(node)) {
                if (isBarred(edge) || m_chain.componentOf(edge.to) == component)
                    continue;
                if (!m_budget.addProduct(visits[edge.to], visits[node], chanceOf<Number>(m_chances, edge)))
                    return false;
            }
        }
        return true;
    }

private:
    bool isBarred(const Chain::Edge& edge) const { return !m_barred.empty() && m_barred[edge.label]; }

    bool loops(std::span<const Node> members) const
    {
        const std::span<const Chain::Edge> edges = m_chain.edgesOf(members.front());
        return members.size() > 1 ||
               std::ranges::find(edges, members.front(), &Chain::Edge::to) != edges.end();
    }

    bool leaks(std::span<const Node> members) const
    {
        return !m_chain.isTrapped(members.front()) || std::ranges::any_of(members, [this](Node node) {
            return std::ranges::any_of(m_chain.edgesOf(node),
                                       [this](const Chain::Edge& edge) { return isBarred(edge); });
        });
    }

    bool solve(std::span<const Node> members, std::vector<Number>& visits) const
    {
        constexpr double workOfALink = 100;
        LoopEquations<Number> equations;
        for (const Node node : members) {
            const auto from = static_cast<int>(equations.inflow.size());
            equations.inflow.push_back(visits[node]);
            for (const Chain::Edge& edge : m_chain.edgesOf(node)) {
                if (isBarred(edge) || m_chain.componentOf(edge.to) != m_chain.componentOf(node))
                    continue;
                const auto to =
                    static_cast<int>(std::ranges::lower_bound(members, edge.to) - members.begin());
                equations.links.push_back({from, to, chanceOf<Number>(m_chances, edge)});
            }
        }
        if (!m_budget.spend(workOfALink * static_cast<double>(equations.links.size())))
            return false;
        std::optional<std::vector<Number>> solved = solveLoop(std::move(equations), m_budget);
        for (std::size_t index = 0; solved && index < members.size(); ++index)
            visits[members[index]] = std::move((*solved)[index]);
        return solved.has_value();
    }

    const Chain& m_chain;
    const Chances& m_chances;
    const std::vector<bool>& m_barred;
    ArithmeticBudget& m_budget;
};

} // namespace

template <class Number>
std::optional<std::vector<Number>> visitsOf(const Chain& chain, const Chances& chances,
                                            std::vector<Number> inflow, const std::vector<bool>& barred,
                                            ArithmeticBudget& budget)
{
    if (!budget.spend(static_cast<double>(sizeof(Number) * inflow.size())))
        return std::nullopt;
    const VisitCounter<Number> circulation(chain, chances, barred, budget);
    for (int component = 0; component < chain.componentCount(); ++component) {
        if (!circulation.passThrough(component, inflow))
            return std::nullopt;
    }
    return inflow;
}

template std::optional<std::vector<double>> visitsOf(const Chain&, const Chances&, std::vector<double>,
                                                     const std::vector<bool>&, ArithmeticBudget&);
template std::optional<std::vector<mpq_class>> visitsOf(const Chain&, const Chances&, std::vector<mpq_class>,
                                                        const std::vector<bool>&, ArithmeticBudget&);

} // namespace clockmaker::odds
