#include "core/odds/exact/visits.h"

#include <algorithm>

namespace clockmaker::odds {
namespace {

bool isBarred(const Chain::Edge& edge, const std::vector<bool>& barred)
{
    return !barred.empty() && barred[edge.label];
}

bool loops(const Chain& chain, std::span<const Node> members)
{
    const std::span<const Chain::Edge> edges = chain.edgesOf(members.front());
    return members.size() > 1 || std::ranges::find(edges, members.front(), &Chain::Edge::to) != edges.end();
}

bool leaks(const Chain& chain, std::span<const Node> members, const std::vector<bool>& barred)
{
    return !chain.isTrapped(members.front()) || std::ranges::any_of(members, [&](Node node) {
        return std::ranges::any_of(chain.edgesOf(node),
                                   [&](const auto& edge) { return isBarred(edge, barred); });
    });
}

/// Turns what enters each member of a loop into its visits.
template <class Number>
void goRound(const Chain& chain, const Chances& chances, std::span<const Node> members,
             const std::vector<bool>& barred, std::vector<Number>& visits, ArithmeticBudget& budget)
{
    constexpr double workOfALink = 100;
    LoopEquations<Number> equations;
    for (const Node node : members) {
        const auto from = static_cast<int>(equations.inflow.size());
        equations.inflow.push_back(visits[node]);
        for (const Chain::Edge& edge : chain.edgesOf(node)) {
            if (isBarred(edge, barred) || chain.componentOf(edge.to) != chain.componentOf(node))
                continue;
            const auto to = static_cast<int>(std::ranges::lower_bound(members, edge.to) - members.begin());
            equations.links.push_back({from, to, chanceOf<Number>(chances, edge)});
        }
    }
    if (!budget.spend(workOfALink * static_cast<double>(equations.links.size())))
        return;
    std::optional<std::vector<Number>> solved = solveLoop(std::move(equations), budget);
    if (!solved)
        budget.giveUp();
    for (std::size_t index = 0; solved && index < members.size(); ++index)
        visits[members[index]] = std::move((*solved)[index]);
}

} // namespace

template <class Number>
std::vector<Number> visitsOf(const Chain& chain, const Chances& chances, ArithmeticBudget& budget,
                             const std::vector<bool>& barred, std::vector<Number> inflow)
{
    std::vector<Number> visits = std::move(inflow);
    visits.resize(chain.size());
    budget.spend(static_cast<double>(sizeof(Number) * visits.size()));
    for (int component = chain.componentCount() - 1; component >= 0 && !budget.isSpent(); --component) {
        const std::span<const Node> members = chain.membersOf(component);
        if (std::ranges::all_of(members, [&](Node node) { return visits[node] == 0; }))
            continue;
        if (loops(chain, members) && leaks(chain, members, barred))
            goRound(chain, chances, members, barred, visits, budget);
        for (const Node node : members) {
            for (const Chain::Edge& edge : chain.edgesOf(node)) {
                if (!isBarred(edge, barred) && chain.componentOf(edge.to) != component)
                    budget.addProduct(visits[edge.to], visits[node], chanceOf<Number>(chances, edge));
            }
        }
    }
    return visits;
}

template std::vector<double> visitsOf(const Chain&, const Chances&, ArithmeticBudget&,
                                      const std::vector<bool>&, std::vector<double>);
template std::vector<mpq_class> visitsOf(const Chain&, const Chances&, ArithmeticBudget&,
                                         const std::vector<bool>&, std::vector<mpq_class>);

} // namespace clockmaker::odds
