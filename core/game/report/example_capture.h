#pragma once

#include "core/game/game.h"

namespace clockmaker::game {

enum class StretchEnd {
    WithTheRun,     ///< Or at the current position, if the run has not ended.
    WithThePassage, ///< With the questions that directly follow, since a replay cannot stop at one.
};

/// Captures the run of a flow that contains a passage, from its start, as a worked example with no id or
/// name. It is replayed first, and refused if it gives a different result when run alone.
Result<WorkedExample> captureExample(const Game& game, const Passage& within,
                                     StretchEnd end = StretchEnd::WithTheRun);

/// Appends it with a new id, and a name made from the title.
void addExample(Design& design, WorkedExample example, const QString& title);

} // namespace clockmaker::game
