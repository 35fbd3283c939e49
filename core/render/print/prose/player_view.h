#pragma once

#include "core/game/position.h"

/// Pages are composed from this copy, so that what is hidden cannot reach the paper by any route.
namespace clockmaker::print {

/// Stands for a hidden value.
inline constexpr QLatin1String hiddenMark("?");

/// The design that both positions are played under, with its settings as they are `now`, and `hiddenMark` for
/// each hidden setting and each starting value that is hidden at either moment.
Design designAsKnown(const game::Position& opening, const game::Position& now);

} // namespace clockmaker::print
