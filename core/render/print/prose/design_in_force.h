#pragma once

#include "core/game/position.h"

namespace clockmaker::print {

/// The game's design, with its settings as they are `now`. The words and places for paper come from
/// `present`, if it is given, wherever its rules are the same. It includes hidden values.
Design designInForce(const game::Position& now, const Design* present);

} // namespace clockmaker::print
