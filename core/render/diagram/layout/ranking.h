#pragma once

#include <span>
#include <vector>

namespace clockmaker {

/// For each box, the boxes that it leads to.
using Successors = std::vector<std::vector<int>>;

/// Ranks boxes breadth-first from `start`, which may be -1, and then whatever that does not reach.
/// With a `limit`, a box goes down to the first rank in which the sum of `widths` stays within it.
std::vector<int> rankBoxes(const Successors& jumps, int start, std::span<const int> widths = {},
                           int limit = 0);

/// The jumps that lead to the next rank, each once.
Successors arrowsToNextRank(const Successors& jumps, std::span<const int> ranks);

} // namespace clockmaker
