#pragma once

#include "core/game/game.h"
#include "core/scene/move.h"

namespace clockmaker::game {

/// The entries that a move stands for, which are one gesture; or why it cannot be made.
Result<QList<GameOperation>> operationsOf(const Game& game, const scene::Move& move);

/// Plays them. Nothing changes if the move is refused.
Failure makeMove(Game& game, const scene::Move& move);

// Those that start a flow, and those that correct a value.
Result<GameOperation> operationOf(const Game& game, const scene::TakeAction& move);
Result<GameOperation> operationOf(const Game& game, const scene::Again& move);
Result<GameOperation> operationOf(const Game& game, const scene::SetValue& move);

} // namespace clockmaker::game
