#pragma once

#include "core/game/narration/narrator.h"

namespace clockmaker::game {

/// Brings Position::orders up to date after an entry. The passages from `firstNew` on are the entry's own,
/// and `answered` is the one that it answered, or -1. Only passages are read, so no order holds a secret.
void keepOrders(Position& position, const Narrator& narrator, qsizetype answered, qsizetype firstNew);

} // namespace clockmaker::game
