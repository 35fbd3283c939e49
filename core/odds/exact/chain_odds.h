#pragma once

#include "core/odds/exact/allowance.h"
#include "core/odds/exact/explorer.h"

namespace clockmaker::odds {

/// Exact odds if `Number` is mpq_class, and numeric ones if it is double. Nothing if it is too much work, or
/// if the chance of meeting an unexplored position is over `mostUnexplored`.
template <class Number>
std::optional<Odds> oddsOfChain(const Experiment& experiment, const Exploration& found, double mostUnexplored,
                                Allowance& allowance);

} // namespace clockmaker::odds
