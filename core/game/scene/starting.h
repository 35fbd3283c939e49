#pragma once

#include "core/game/game.h"
#include "core/scene/form.h"
#include "core/scene/prompt.h"

/// The moves that start a flow: an action, and the last flow again.
namespace clockmaker::game {

/// The start of an action, still without its subject and parameters. Nothing if it cannot be taken now.
std::optional<Start> actionStart(const Position& position, int action);

/// How the flow that scene::Again repeats was started: as the opening, a trial, an action or a new trail.
/// Nothing while it is still running, once a turn of any consequence has passed, or if it cannot be repeated.
std::optional<Start> repeatableStart(const Game& game);

/// What has to be asked before a move can be made. It has no fields if the move needs none, or already has
/// its values; see scene::withValues().
scene::Form formFor(const Game& game, const scene::Move& move);

/// For choosing in a field by number. Each offer is a scene::Choose of an index among its choices.
scene::Prompt promptToChoose(const scene::Form::Field& field);

} // namespace clockmaker::game
