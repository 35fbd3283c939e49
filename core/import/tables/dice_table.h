#pragma once

#include "core/import/tables/table.h"

/// Each adds a flow whose first step is a Roll.
namespace clockmaker::importing {

/// The faces are in the first column, and the results in the others.
void addKeyedTable(const Table& table, Draft& draft);

/// Each row is as likely as its weight, a whole number. All the columns are results.
void addWeightedTable(Table table, const QList<std::int64_t>& weights, Draft& draft);

/// The rows take the rolls of the dice in turn. All the columns are results.
void addUnnumberedTable(Table table, Draft& draft);

/// The results are in the first column, and each other column gives their faces in one case.
void addFacesGrid(const Table& table, Draft& draft);

} // namespace clockmaker::importing
