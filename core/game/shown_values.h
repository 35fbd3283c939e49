#pragma once

#include "core/game/position.h"

/// Values as counters, sheets and maps show them.
namespace clockmaker::game {

/// A variable, or a column of `table`: "3", or "3 → 6" while a change is pending. It must not be hidden.
QString shownValue(const Position& position, const ValueSymbol& symbol, int table = -1,
                   engine::Value record = engine::none);

enum class Glance {
    Everything,
    Unusual, ///< Only what differs from its column's default, or is about to change.
};

/// A record's values that are not hidden, those that play can change first. A yes/no is named only when it
/// holds or is about to change.
QStringList glanceAt(const Position& position, int table, engine::Value record, Glance glance);

} // namespace clockmaker::game
