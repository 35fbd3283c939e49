#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

/// The run of a flow that a passage belongs to, from its start to its end or to the present, as a worked
/// example with no id or name. It is replayed first, and refused if it does not come out the same by itself.
Result<WorkedExample> captureExample(const Game& game, const Passage& within);

/// Appends it with a new id, and a name made from the title.
void addExample(Design& design, WorkedExample example, const QString& title);

} // namespace clockmaker::game
