#pragma once

#include "core/formats/import/pasting/cell_block.h"
#include "editor/kit/fields/grid/grid_column.h"

#include <QRect>

/// Blocks of cells into and out of a grid's columns.
namespace clockmaker {

/// Appends rows to a design that is being edited, until it has this many.
using RowGrowth = std::function<void(Design&, int rows)>;
/// Puts cells into a design that is being edited, and returns what the user should be told.
using BlockPaste = std::function<QStringList(Design&, const CellBlock&, CellPosition)>;

/// The cells of a range, as they would be typed.
CellBlock cellsInRange(const QList<GridColumn>& columns, const QRect& range, bool withTitles);

/// Pastes by each column's `write`. A first line of the columns' titles, and a first column of the rows'
/// headings, say where the cells go. `grow` may be unset. Returns what was left out.
QStringList writeCells(Design& design, const QList<GridColumn>& columns, int rows, const RowGrowth& grow,
                       CellBlock cells, CellPosition at);

/// A sentence for each cell that something is wrong with, which says where it is.
QStringList troublesIn(const QList<GridColumn>& columns, int rows);

} // namespace clockmaker
