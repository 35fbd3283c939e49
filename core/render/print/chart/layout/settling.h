#pragma once

#include "core/render/print/chart/layout/chart_layout.h"

namespace clockmaker::print {

/// At any depth.
bool isInFrame(const ChartContent& content, int box, int frame);
/// Moves a box's corner. A frame takes along the boxes that it has on its page.
void carryBox(const ChartContent& content, ChartLayout& layout, PlacedBox& placed, int page, QPointF corner);

/// Makes each box as tall as its words need and each frame as large as its boxes need, and moves boxes until
/// only a frame and its own overlap. Those that the designer has placed come first, from the top of the page
/// down. The arrows are left as they are.
void settleBoxes(const LayoutTask& task, ChartLayout& layout);

} // namespace clockmaker::print
