#pragma once

#include "core/engine/program.h"

namespace clockmaker::engine {

/// The record of a pair table for two records of its base table; none for a record with itself, or with none.
Value pairRecord(TableLayout::Kind kind, Value first, Value second);

/// Appends a record with the default cells, and its pairs to every table of pairs. None if a table is full.
Value addRecord(const Program& program, State& state, std::int32_t table);

/// Marks a record, and its pairs, as no longer present.
void removeRecord(const Program& program, State& state, std::int32_t table, Value record);

/// How many cards a pile has.
Value pileSize(const State& state, const DeckLayout& deck, Value pile);

} // namespace clockmaker::engine
