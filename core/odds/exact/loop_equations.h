#pragma once

#include "core/odds/exact/allowance.h"

namespace clockmaker::odds {

/// Positions that lead to one another, with a way out from each in the end. Every position is visited as
/// often as it is entered from outside, plus as often as its links bring a run to it.
template <class Number>
struct LoopEquations {
    struct Link {
        int from = 0;
        int to = 0;
        Number chance{};
    };

    std::vector<Number> inflow;
    std::vector<Link> links; ///< By rising `from`.
};

/// How often each position is visited, or nothing if that is too much work.
std::optional<std::vector<mpq_class>> solveLoop(LoopEquations<mpq_class> equations, Allowance& allowance);
std::optional<std::vector<double>> solveLoop(const LoopEquations<double>& equations, Allowance& allowance);

} // namespace clockmaker::odds
