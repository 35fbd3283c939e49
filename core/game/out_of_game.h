#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// Whether the player is shown a record as dead, routed or otherwise out of the game: by its sheet's
/// `outWhen`, or else by what the rules imply. Never while that depends on a hidden value.
bool isOut(const Position& position, int table, engine::Value record);

} // namespace clockmaker::game
