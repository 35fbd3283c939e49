#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// Far above any number in play, and low enough that sums of a few cannot overflow.
inline constexpr engine::Value largestStoredNumber = 1000 * engine::largestNumber;

/// Whether the engine, which checks no index, can safely run from a position given by Snapshot::restore().
/// True for every position reached by play.
bool isSound(const Position& position);

/// Whether a frame that is calling can have this child. A pass shares the locals of its loop.
bool canWaitFor(const engine::Program& program, const engine::Frame& parent, const engine::Frame& child);

} // namespace clockmaker::game
