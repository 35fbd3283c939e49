#pragma once

#include "core/render/print/page/table.h"
#include "core/render/print/sheets/cells.h"

/// Sheets as tables, with no widths yet. One that is left blank says how its cells start.
namespace clockmaker::print {

/// A line for each of these records, or spare lines if there is none.
Table rosterOf(const CellWriter& cells, int table, QList<engine::Value> records,
               const QList<const ValueSymbol*>& columns);

/// One column of a pair sheet. If it is left blank and its cells do not all start alike, a second has the
/// starts.
QList<Table> matricesOf(const CellWriter& cells, int table, const QList<engine::Value>& parties,
                        const ValueSymbol& column);

/// The variables, `across` to a line.
Table countersOf(const CellWriter& cells, const QList<const ValueSymbol*>& variables, int across);

} // namespace clockmaker::print
