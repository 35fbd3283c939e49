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

/// The expected number of visits to each node; for an ending, that is its chance. Flow along an edge whose
/// label is barred is lost. `inflow` is what enters the first nodes from outside: by default, one run. A trap
/// that loses nothing counts only what enters it.
template <class Number>
std::vector<Number> visitsOf(const Chain& chain, const Chances& chances, ArithmeticBudget& budget,
                             const std::vector<bool>& barred = {}, std::vector<Number> inflow = {Number(1)});

} // namespace clockmaker::odds
