#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// What a player has to change on the table to go from one position to another, a line for each value, record
/// and card. Values that are hidden in either are left out.
QStringList whatToPutBack(const Position& from, const Position& to);

} // namespace clockmaker::game
