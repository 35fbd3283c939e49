#pragma once

#include "core/formats/import/tables/table.h"

namespace clockmaker::importing {

/// Adds a sheet with a record for each row. A column is of numbers, of yes and no, or of text, by its cells.
void addRoster(const Table& table, Draft& draft);

} // namespace clockmaker::importing
