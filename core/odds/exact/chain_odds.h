#pragma once

#include "core/odds/exact/explorer.h"

namespace clockmaker::odds {

/// Exact odds where the work allows, and otherwise numeric ones. See Effort::patience.
Result<Odds, InexactReason> oddsOf(const Experiment& experiment, const Exploration& found, double patience,
                                   const SolverCallbacks& callbacks);

} // namespace clockmaker::odds
