#pragma once

#include "core/formats/import/pasting/cell_block.h"
#include "core/model/design.h"

namespace clockmaker {

/// Puts text into the chart as it is printed: row 0 has the columns' headings, and column 0 the rows'. The
/// chart grows to hold it.
void writeLookupCell(const Design& design, LookupTable& lookup, CellPosition at, const QString& text);

/// Pastes cells at such a position, and returns what the user should be told. A whole chart that is pasted
/// into a look-up with no values gives it its axes, and the lists of names that they need.
QStringList pasteLookup(Design& design, ItemId lookup, CellBlock cells, CellPosition at);

} // namespace clockmaker
