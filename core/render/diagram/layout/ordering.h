#pragma once

#include "core/render/diagram/layout/ranking.h"

#include <cstdint>

namespace clockmaker {

/// The boxes of each rank, from left to right.
using Layers = std::vector<std::vector<int>>;

/// For each box, the boxes that lead to it.
Successors reversedArrows(const Successors& arrows);

/// Orders each rank so that few arrows cross. Every arrow must lead to the next rank. A tree has no
/// crossing, and its branches keep the order of `arrows`.
Layers orderRanks(const Successors& arrows, std::span<const int> ranks);

/// How many pairs of arrows would cross if each were a straight line.
std::int64_t countCrossings(const Successors& arrows, const Layers& layers);

} // namespace clockmaker
