#pragma once

#include "core/game/script/dice/frame_queries.h"
#include "core/game/script/dice/throws.h"

namespace clockmaker::game {

/// What an expression makes of one of its throws: all of a script but its table. `throws` are all those of
/// `use`, and `path` is one of them.
DiceScript scriptOfThrow(const FrameQueries& queries, const DiceUse& use,
                         const std::vector<ThrowPath>& throws, const ThrowPath& path);

} // namespace clockmaker::game
