#pragma once

#include "core/base/result.h"
#include "core/scene/prompt.h"

namespace clockmaker::game {

/// The move for a whole line of typing, as in a terminal: nothing for the main button, an offer's key or
/// label, yes or no, dice, or `=` and their total. The caller confirms an offer that needs it; see offerOf().
Result<scene::Move> readLine(const scene::Prompt& prompt, const QString& line);

/// The offer that makes this move, or null.
const scene::Offer* offerOf(const scene::Prompt& prompt, const scene::Move& move);

} // namespace clockmaker::game
