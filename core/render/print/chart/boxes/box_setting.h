#pragma once

#include "core/render/print/chart/boxes/chart_type.h"
#include "core/render/print/chart/search/arrow_router.h"

#include <functional>

/// Turns one box of a chart into marks, from its top left corner.
namespace clockmaker::print {

/// The "go to" chip of an exit. A box has room for it or not before its arrows are routed, so that routing
/// changes no size.
struct ExitChip {
    TextRuns room;  ///< The longest that it may be. Empty if it has no room.
    TextRuns shown; ///< Empty if the exit has an arrow.
};

struct BoxStyle {
    const ChartType& type;
    qreal padding = 0; ///< Above and below each line.
    std::function<ExitChip(const ChartExit&)> chipOf;
    qreal pageHeight = 0;
};

struct SetBox {
    BoxOutline outline;
    Marks marks;
};

/// The widths worth trying for a box that is no frame, where `room` is all that there is. There is at least
/// one.
std::vector<qreal> widthsFor(const BoxStyle& style, const ChartBox& box, qreal room, qreal gap);
/// A box that is no frame. It is as wide as `least`, and taller if its words need that.
SetBox setBox(const BoxStyle& style, const ChartBox& box, QSizeF least);

/// The room that a frame takes round the boxes in it. Only its first part has its full heading, and only its
/// last has its chips.
struct FramePart {
    bool isFirst = true;
    bool isLast = true;
    int depth = 0; ///< How many bands are round it.
};
QMarginsF marginsOf(const BoxStyle& style, const ChartBox& frame, FramePart part, qreal width);
/// The width that its heading needs to stay on one line.
qreal headingWidthOf(const BoxStyle& style, const ChartBox& frame);
SetBox setFrame(const BoxStyle& style, const ChartBox& frame, FramePart part, QSizeF size);

/// The label of an exit that has an arrow. It is empty for most.
SetWords setLabel(const ChartType& type, const ChartExit& exit);

} // namespace clockmaker::print
