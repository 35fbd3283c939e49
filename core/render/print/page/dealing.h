#pragma once

#include "core/render/print/page/strips.h"

namespace clockmaker::print {

/// How many strips each column of a page takes.
struct Deal {
    std::vector<std::size_t> counts;

    std::size_t total() const;
};

/// Fills each column in turn. Where a floating block would leave a gap, later ones are moved up into it.
/// With `mustTake`, no column is left empty.
Deal dealStrips(std::span<Strip> strips, int columns, qreal room, bool mustTake);

/// Redistributes the strips of `deal` so that the columns are as equal in height as possible.
Deal levelled(std::span<const Strip> strips, Deal deal, qreal room);

/// The columns side by side, each `pitch` from the last.
Strip sideBySide(std::span<const Strip> strips, const Deal& deal, qreal pitch);

} // namespace clockmaker::print
