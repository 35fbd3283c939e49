#pragma once

#include "core/game/game.h"
#include "core/scene/scene.h"

namespace clockmaker::game {

/// `wanted` is the trail that the player has selected, or zero to follow the game. While `programPlays`,
/// nothing is offered but to stop it.
scene::Scene sceneOf(const Game& game, engine::TrailId wanted = {}, bool programPlays = false);

} // namespace clockmaker::game
