#pragma once

#include "core/analysis/search/search.h"

namespace clockmaker::search {

/// Whether from each of the plan's steps, whatever the values and answers, some luck leads past a fence. One
/// lucky roll is enough for each case, so it settles loops whose dice have too many results for explore().
/// False also if it cannot tell.
bool alwaysHasWayOut(const ProbedProgram& probed, const Plan& plan, Allowance& allowance);

} // namespace clockmaker::search
