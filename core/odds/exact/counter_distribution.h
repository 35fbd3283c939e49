#pragma once

#include "core/odds/exact/arithmetic_budget.h"
#include "core/odds/exact/explorer.h"

namespace clockmaker::odds {

/// The distribution and tail of one of Exploration::counters, whose runs end with the chance `ended`. A
/// counter that a loop adds to has no largest value, so it is followed only until the tail is negligible. Its
/// chances are then exact only if it cannot return from the values left out.
MeasureOdds counterDistribution(const Exploration& found, std::size_t counter, const Figure& ended,
                                ArithmeticBudget& budget);

} // namespace clockmaker::odds
