#pragma once

#include "core/storage/sql.h"

namespace clockmaker {

/// Adds to `project` the games and versions of `replaced` that it lacks, and how its window stood. The design
/// and the versions end with the ids of whichever holds more play; see foreignGameKey() for the other's
/// games. Call it inside a transaction on each. It throws sql::Fault.
void carryOver(sql::Database& replaced, sql::Database& project);

} // namespace clockmaker
