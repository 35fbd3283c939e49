#pragma once

#include "core/storage/project_contents.h"

namespace clockmaker {

/// Gives the parts of `design` the ids that they have in `earlier`, so that the games and versions of
/// `earlier` still refer to them. Parts are matched by name, steps by title and label, rows by text and
/// letter, and the rest by position. A new part gets an id that `earlier` has never used.
Design withIdsOf(const Design& earlier, Design design);

/// The view state under this key is set for a game that came from another project, whose ids mean other
/// things. It must adopt a design only through withIdsOf().
QString foreignGameKey(GameId id);

} // namespace clockmaker
