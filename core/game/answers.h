#pragma once

#include "core/game/journal/entry.h"
#include "core/game/narration/passage.h"
#include "core/game/position.h"

namespace clockmaker::game {

/// Refuses an answer to something other than the request in hand, or one that the request cannot have.
Failure checkAnswer(const Position& position, const Answer& answer);

/// The line that an answer to the request in hand adds to a "why". Its text is empty where the row or the
/// record that follows says it all.
Reason reasonFor(const Position& position, const Answer& answer, const QString& questionText);

} // namespace clockmaker::game
