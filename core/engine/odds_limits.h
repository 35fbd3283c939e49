#pragma once

#include "core/engine/value.h"

namespace clockmaker::engine {

inline constexpr Value certainPercent = 100;
/// Bounded, so that the weights of a request can always be summed.
inline constexpr Value largestWeight = 1'000'000'000;

} // namespace clockmaker::engine
