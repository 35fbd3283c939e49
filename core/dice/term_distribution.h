#pragma once

#include "core/dice/distribution.h"
#include "core/dice/term.h"

namespace clockmaker::dice {

/// The exact odds of what resultOf() gives for fair dice. Returns nothing when the budget refuses, and then
/// Budget::limit() says why.
std::optional<Distribution> distributionOf(const Term& term, Budget& budget);

} // namespace clockmaker::dice
