#pragma once

#include "core/formats/import/tables/imported_table.h"

/// The ways to read a table. Each adds a flow that rolls on it, unless it says otherwise.
namespace clockmaker::importing {

/// Reads the table in one of the ways below, which is a guess unless its header settles it.
Failure readTable(const ImportedTable& found, Draft& draft);

/// The faces are in the first column, and the results in the others.
void addKeyedTable(const ImportedTable& table, Draft& draft);

struct Weights {
    QList<std::int64_t> ofRows;
    std::int64_t whole = 0; ///< What they should add up to: a hundred, if they are whole percentages.
};

/// Each row is as likely as its weight. All the columns are results.
void addWeightedTable(ImportedTable table, const Weights& weights, Draft& draft);

/// The rows are assigned consecutive rolls. All the columns are results.
void addUnnumberedTable(ImportedTable table, Draft& draft);

/// The results are in the first column, and each other column gives their faces in one case.
void addFacesGrid(const ImportedTable& table, Draft& draft);

/// Whether most rows test something and then say what to do, and nothing speaks of dice, as in a bot's
/// orders: "Is an enemy in range? Fire."
bool isPriorityList(const ImportedTable& table);

/// Adds a flow with a Check, which asks each row's question in turn.
void addPriorityList(const ImportedTable& table, Draft& draft);

/// Adds a sheet with a record for each row. A column is of numbers, of yes and no, or of text, by its cells.
void addRoster(const ImportedTable& table, Draft& draft);

} // namespace clockmaker::importing
