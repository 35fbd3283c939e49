#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// Whether a frame's code from `first` to `last` may read something that the player does not know. It is for
/// what the engine makes no note of, and errs towards yes: a column counts if any of its cells is hidden.
bool mayReadSecret(const Position& position, const engine::Frame& frame, engine::Address first,
                   engine::Address last);

/// Whether the player may not know what a frame holds in a slot.
bool isSecretSlot(const Position& position, const engine::Frame& frame, int slot);

} // namespace clockmaker::game
