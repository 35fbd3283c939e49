#pragma once

#include "core/engine/program.h"

namespace clockmaker::engine {

/// The record of a table of pairs or links for two records of its base table. None for a record with itself,
/// with none, or with one that no link joins it to.
Value pairRecord(const TableLayout& layout, Value first, Value second);

/// Whether some table has a record for every two records of this one.
bool hasAllPairs(const Program& program, std::int32_t table);

/// Appends a record with the default cells, and its pairs to every table of pairs. None if a table is full.
Value addRecord(const Program& program, State& state, std::int32_t table);

/// Marks a record, and its pairs and links, as no longer present.
void removeRecord(const Program& program, State& state, std::int32_t table, Value record);

/// The records that are present, in the table's current order.
std::vector<Value> presentRecords(const RecordTable& table);

/// These three are for a table that is kept in order. Places count from 1, among the records present.
/// None for none, or for a record that has been removed.
Value placeOf(const RecordTable& table, Value record);
/// None if there is no such place.
Value recordAt(const RecordTable& table, Value place);
/// The place is held within the table. A record that has been removed stays where it is.
void moveRecord(RecordTable& table, Value record, Value place);

} // namespace clockmaker::engine
