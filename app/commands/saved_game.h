#pragma once

#include "core/game/game.h"
#include "core/storage/project_file.h"

namespace clockmaker {

/// Opens a saved game at the position where it was left. Fails if its journal no longer leads there.
Result<game::Game> openSavedGame(const ProjectFile& project, GameId id);

} // namespace clockmaker
