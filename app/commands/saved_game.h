#pragma once

#include "core/game/game.h"
#include "core/storage/project_file.h"

namespace clockmaker {

/// A game of a project, exactly where it was left. One whose journal no longer leads there is refused.
Result<game::Game> openSavedGame(const ProjectFile& project, GameId id);

} // namespace clockmaker
