#pragma once

#include "core/analysis/checker/finding.h"
#include "core/analysis/checker/play_checker.h"

/// Rules that fail in play, other than by a table or a loop.
namespace clockmaker {

Finding ruleFinding(const Design& design, const search::Counterexample& counterexample);

/// For a fault that the search could neither find nor rule out.
Finding suspectedFaultFinding(const Design& design, const SuspectedFault& suspect);

} // namespace clockmaker
