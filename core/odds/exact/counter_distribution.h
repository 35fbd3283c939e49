#pragma once

#include "core/odds/exact/allowance.h"
#include "core/odds/exact/explorer.h"

namespace clockmaker::odds {

/// The distribution and tail of one of Exploration::counters, whose runs end with the chance `ended`. A
/// counter that a loop adds to has no last value, so it is followed only until the tail is slight. Its
/// chances are then fractions only if it cannot come back from the values left out. Nothing if it is too much
/// work.
std::optional<MeasureOdds> counterDistribution(const Exploration& found, std::size_t counter,
                                               const Figure& ended, Allowance& allowance);

} // namespace clockmaker::odds
