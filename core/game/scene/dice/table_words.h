#pragma once

#include "core/game/scene/dice/frame_values.h"
#include "core/game/scene/dice/pending_table.h"
#include "core/scene/roll_table.h"

namespace clockmaker::game {

/// Empty unless the roll is opposed.
QString nameOfSide(const FrameValues& frame, const PendingTable& table, std::size_t side);

/// One for each of the table's `rows`, without its chance.
std::vector<scene::RollRow> rollRowsOf(const FrameValues& frame, const PendingTable& table);

/// "Wounds −1, Cover +2: 1 is added to the roll." Empty if no modifier is known to count. With `isTotal`,
/// what they modify is more than the one throw.
QString modifierSentence(const PendingTable::Modifiers& modifiers, bool isTotal);

} // namespace clockmaker::game
