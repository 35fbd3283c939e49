#pragma once

#include "core/formats/import/draft.h"
#include "core/formats/import/tables/cell_grid.h"

namespace clockmaker::importing {

/// Adds a flow for each dice table and a sheet for each other table. The prose around them becomes notes.
Failure readTables(TableSurvey survey, Draft& draft);

} // namespace clockmaker::importing
