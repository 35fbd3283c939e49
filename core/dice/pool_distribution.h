#pragma once

#include "core/dice/distribution.h"
#include "core/dice/term.h"

namespace clockmaker::dice {

/// The exact odds of any term, found by adding its dice one at a time and merging the throws that read alike.
/// It is slower than what distributionOf() does for most terms, and serves the rest.
///
/// `first` is each of the term's own dice, complete but for the dice that `!` adds. `extra` is one of those.
std::optional<Distribution> poolDistribution(const Term& term, const Distribution& first,
                                             const Distribution& extra, Budget& budget);

} // namespace clockmaker::dice
