#pragma once

#include "core/render/print/page/page.h"

#include <memory>
#include <span>

namespace clockmaker::print {

/// A slice of a column that is never cut, such as a line of text.
struct Strip {
    qreal height = 0;
    Marks marks;
    qreal spaceBefore = 0; ///< Dropped at the top of a column.
    bool keepWithNext = false;
    std::shared_ptr<const Strip> head; ///< Repeated above it at the top of a column: a table's headings.
    bool floats = false;               ///< It and those kept with it may be moved ahead of other such blocks.
};

using Strips = std::vector<Strip>;

/// Appends `marks` to `target`, moved by `offset`.
void addMarks(Marks& target, const Marks& marks, QPointF offset = {});
void append(Strips& target, Strips strips, qreal spaceBefore = 0);
Strips indented(Strips strips, qreal indent);
/// Keeps them together, and with what follows.
Strips keptWithNext(Strips strips);
/// Keeps them together, but not with what follows.
Strips keptTogether(Strips strips);
/// Makes them one block, which may be moved ahead to fill a column.
Strips floating(Strips strips);

/// Joins the strips into one, each under the last.
Strip stacked(std::span<const Strip> strips);
qreal heightOf(std::span<const Strip> strips);

/// How many of the strips fit in a column of this height. That may be zero, unless `mustTake`, which splits
/// strips that would be kept together.
std::size_t stripsFitting(std::span<const Strip> strips, qreal room, bool mustTake);

} // namespace clockmaker::print
