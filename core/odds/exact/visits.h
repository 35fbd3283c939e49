#pragma once

#include "core/odds/exact/chain.h"
#include "core/odds/exact/loop_equations.h"

/// `Number` is mpq_class for exact odds, and double for numeric ones.
namespace clockmaker::odds {

template <class Number>
const Number& chanceOf(const Chances& chances, const Chain::Edge& edge)
{
    if constexpr (std::is_same_v<Number, double>)
        return chances.rough[edge.chance];
    else
        return chances.exact[edge.chance];
}

inline Figure figureOf(double value)
{
    return {.value = value};
}

inline Figure figureOf(const mpq_class& value)
{
    return {.value = value.get_d(), .exact = value};
}

/// The inflow of one run: certain at node 0, and nothing elsewhere.
template <class Number>
std::vector<Number> oneRunOf(const Chain& chain)
{
    std::vector<Number> inflow(chain.size());
    inflow.front() = 1;
    return inflow;
}

/// The expected number of visits to each node, given each node's inflow; for an ending, that is its chance.
/// Flow along an edge whose label is barred is lost. A trap that loses nothing counts only its inflow.
/// Returns nothing if it is too much work.
template <class Number>
std::optional<std::vector<Number>> visitsOf(const Chain& chain, const Chances& chances,
                                            std::vector<Number> inflow, const std::vector<bool>& barred,
                                            ArithmeticBudget& budget);

} // namespace clockmaker::odds
