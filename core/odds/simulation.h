#pragma once

#include "core/odds/solver.h"

namespace clockmaker::odds {

/// Plays runs 1 to Effort::runs on several threads. Returns nothing if it is cancelled.
std::optional<Odds> simulate(const Experiment& experiment, const Effort& effort,
                             const SolverCallbacks& callbacks);

} // namespace clockmaker::odds
