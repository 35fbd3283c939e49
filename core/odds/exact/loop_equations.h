#pragma once

#include "core/odds/exact/arithmetic_budget.h"

namespace clockmaker::odds {

/// The linear equations of a loop that can be left from every position. A position's visits equal its entries
/// from outside plus the visits that its incoming links bring.
template <class Number>
struct LoopEquations {
    struct Link {
        int from = 0;
        int to = 0;
        Number chance{};
    };

    std::vector<Number> inflow;
    std::vector<Link> links; ///< Sorted by `from`.
};

/// How often each position is visited, or nothing if that is too much work.
std::optional<std::vector<mpq_class>> solveLoop(LoopEquations<mpq_class> equations, ArithmeticBudget& budget);
std::optional<std::vector<double>> solveLoop(const LoopEquations<double>& equations,
                                             ArithmeticBudget& budget);

} // namespace clockmaker::odds
