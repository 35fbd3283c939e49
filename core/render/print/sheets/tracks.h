#pragma once

#include "core/render/print/page/press.h"
#include "core/render/print/prose/manuscript.h"
#include "core/render/print/sheets/cells.h"

/// What the program remembers for a player, and paper must too.
namespace clockmaker::print {

/// A numbered box for each turn of each clock that has phases, with the present one ringed unless it is
/// blank.
Strips turnTracks(const Press& press, const Manuscript& manuscript, const CellWriter& cells);

/// Lines on which to note the trails that wait. Empty if no printed step waits.
Strips waitingList(const Press& press, const Manuscript& manuscript);

/// Ruled lines for the room left on the present page. Empty unless that is a good part of it.
Strips linesForNotes(const Press& press);

} // namespace clockmaker::print
