#pragma once

#include "core/game/position.h"

namespace clockmaker::game {

/// The number that picks each record or card of a table, by its index. It is the number in the record's name
/// where that tells it apart, as for "Contact 21", and otherwise the lowest that is free. A record keeps its
/// key as others come and go.
QList<engine::Value> recordKeys(const Position& position, int table);

} // namespace clockmaker::game
