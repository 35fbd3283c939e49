#pragma once

#include "core/game/script/dice/frame_queries.h"
#include "core/game/script/dice_script.h"

namespace clockmaker::game {

/// `words` are for the step, before its rows.
TableScript tableScriptOf(const FrameQueries& queries, const Wording& words, const Step& step,
                          const RollRule& rule);

} // namespace clockmaker::game
