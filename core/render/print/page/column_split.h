#pragma once

#include "core/render/print/page/strips.h"

namespace clockmaker::print {

/// How many strips each column of a page takes.
struct ColumnSplit {
    std::vector<std::size_t> counts;

    std::size_t total() const;
};

/// Fills each column in turn. Where a floating block would leave a gap, later ones are moved up into it.
/// With `mustTake`, no column is left empty.
ColumnSplit splitIntoColumns(std::span<Strip> strips, int columns, qreal room, bool mustTake);

/// Redistributes the strips of `split` so that the columns are as equal in height as possible.
ColumnSplit levelled(std::span<const Strip> strips, ColumnSplit split, qreal room);

/// The columns side by side, each `pitch` from the last.
Strip sideBySide(std::span<const Strip> strips, const ColumnSplit& split, qreal pitch);

} // namespace clockmaker::print
