#pragma once

#include "core/formats/import/tables/table.h"

/// Each adds a flow that rolls on the table.
namespace clockmaker::importing {

/// The faces are in the first column, and the results in the others.
void addKeyedTable(const Table& table, Draft& draft);

struct Weights {
    QList<std::int64_t> ofRows;
    std::int64_t whole = 0; ///< What they should add up to: a hundred, if they are whole percentages.
};

/// Each row is as likely as its weight. All the columns are results.
void addWeightedTable(Table table, const Weights& weights, Draft& draft);

/// The rows take the rolls of the dice in turn. All the columns are results.
void addUnnumberedTable(Table table, Draft& draft);

/// The results are in the first column, and each other column gives their faces in one case.
void addFacesGrid(const Table& table, Draft& draft);

} // namespace clockmaker::importing
