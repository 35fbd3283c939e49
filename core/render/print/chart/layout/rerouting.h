#pragma once

#include "core/render/print/chart/layout/chart_layout.h"

#include <QSet>

namespace clockmaker::print {

/// A box's size and ports in its area, which it outgrows if its words need more height.
BoxOutline outlineIn(const BoxStyle& style, const ChartContent& content, const PlacedBox& placed);

/// Draws an arrow for every exit that has none, however long it must be, and across other arrows if there is
/// no other way. An exit that still has none is given room for a chip. Returns whether any box has grown for
/// that. The exits in `keptChips` are left as they are.
bool routeMissingArrows(const LayoutTask& task, ChartLayout& layout, const QSet<const ChartExit*>& keptChips);

} // namespace clockmaker::print
