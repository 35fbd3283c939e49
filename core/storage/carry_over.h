#pragma once

#include "core/storage/sql.h"

namespace clockmaker {

/// Copies to `project` the games and versions of `replaced` that it lacks, and the view state. The design and
/// the versions end up with the ids of whichever project has more play; see foreignGameKey() for the other's
/// games. Call it inside a transaction on each. It throws sql::Fault.
void carryOver(sql::Database& replaced, sql::Database& project);

} // namespace clockmaker
