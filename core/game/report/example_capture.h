#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

enum class StretchEnd {
    WithTheRun,     ///< Or at the present, if the run is still going.
    WithThePassage, ///< And the questions that follow at once, since a replay cannot stop at one.
};

/// The run of a flow that a passage belongs to, from its start, as a worked
/// example with no id or name. It is replayed first, and refused if it does not come out the same by itself.
Result<WorkedExample> captureExample(const Game& game, const Passage& within,
                                     StretchEnd end = StretchEnd::WithTheRun);

/// Appends it with a new id, and a name made from the title.
void addExample(Design& design, WorkedExample example, const QString& title);

} // namespace clockmaker::game
