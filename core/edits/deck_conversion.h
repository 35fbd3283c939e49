#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

namespace clockmaker {

inline constexpr std::int64_t maxConvertedCards = 10'000;

/// Adds a deck with a card for each way that the dice of a Roll step can fall, named by its row in `column`:
/// 2D6 gives 36. It refuses a table with a gap, an overlap, or odds that depend on the game.
Result<ItemId> addDeckFromTable(Design& design, FlowId flow, StepId step, qsizetype column = 0);

/// Adds that deck, and makes the step a Draw from it with the same rows. It also refuses a grid, and a table
/// whose total has a name.
Result<ItemId> convertTableToDeck(Design& design, FlowId flow, StepId step);

} // namespace clockmaker
