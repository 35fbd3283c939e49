#pragma once

#include "core/render/print/chart/layout/chart_layout.h"

namespace clockmaker::print {

/// Relates a BoxPlace to a layout.
struct PaperScale {
    QPointF bodyCorner; ///< On the paper, in units.
    qreal unitsInTenth = 1;
};

/// The share of the steps' boxes whose words are exactly as tall as their places. It is greatest in the type
/// and with the padding in which they were placed.
qreal shareOfPlacesFilled(const ChartContent& content, const ChartType& type, qreal padding,
                          qreal unitsInTenth);

/// Moves the boxes that the designer has placed. The others stay, unless they are in the way. Frames grow
/// round the boxes in them, and the arrows that are disturbed are routed again.
void applyPlaces(const LayoutTask& task, ChartLayout& layout, const PaperScale& scale);

} // namespace clockmaker::print
