#pragma once

#include "core/game/game.h"
#include "editor/document/newest_job.h"

namespace clockmaker {

/// The work of telling a game's story from its first entry, which reads a copy of the game.
NewestJob<game::Story>::Work wholeStoryOf(const game::Game& game);

} // namespace clockmaker
