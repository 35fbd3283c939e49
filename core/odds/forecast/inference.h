#pragma once

#include "core/game/game.h"
#include "core/odds/belief.h"

namespace clockmaker::odds {

/// What the player knows of a game. It replays the visible entries with every secret answer and hidden
/// starting value, and keeps the histories that would have looked the same. Two games that look alike give
/// the same belief. It may take seconds; if it is cancelled, the result is meaningless.
Result<std::shared_ptr<const Belief>> beliefOf(const game::Game& game,
                                               const std::function<bool()>& isCancelled = {});

/// The game as it went in one world of its belief.
Result<game::Game> gameInWorld(const game::Game& game, const World& world);

} // namespace clockmaker::odds
