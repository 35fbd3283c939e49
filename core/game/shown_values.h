#pragma once

#include "core/game/position.h"

/// Values as counters, sheets and maps show them.
namespace clockmaker::game {

/// A variable, or a column of `table`: "3", or "3 → 6" while a change is pending. It must not be hidden.
QString shownValue(const Position& position, const ValueSymbol& symbol, int table = -1,
                   engine::Value record = engine::none);

/// A record's values that differ from their columns' defaults, or are about to change. Those that play can
/// change come first.
QStringList unusualValuesOf(const Position& position, int table, engine::Value record);

/// The few values that tell most about a record: "wounded, not loaded, Ammunition 6, pistol". It leaves out
/// what is hidden, the rules' own bookkeeping, texts, and what is the same for every record and stays so.
QString glanceAt(const Position& position, int table, engine::Value record);

} // namespace clockmaker::game
