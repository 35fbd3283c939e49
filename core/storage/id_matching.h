#pragma once

#include "core/storage/project_contents.h"

namespace clockmaker {

/// `design` with the ids that its parts have in `earlier`, so that the games and versions of that one know
/// them. Parts are matched by name, steps by title and label, rows by words and letter, and what remains by
/// its place in its list. A new part has an id that `earlier` has never given.
Design withIdsOf(const Design& earlier, Design design);

/// The view state under this key is set for a game that came from another project, whose ids mean other
/// things. It must adopt a design only through withIdsOf().
QString foreignGameKey(GameId id);

} // namespace clockmaker
