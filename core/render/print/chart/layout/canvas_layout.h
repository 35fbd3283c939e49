#pragma once

#include "core/render/print/chart/layout/frame_layout.h"

namespace clockmaker::print {

/// As fillPages(), but boxes that have a place on the canvas stay level with, above or beside one another as
/// they are there. One that has none goes below the box that leads to it. A loop's band, and a box that needs
/// the whole width, has a line of its own. Whatever no arrow joins to these follows them.
std::vector<FramePage> fillPagesAsOnCanvas(const LayoutTask& task, const std::vector<LayoutItem>& items,
                                           const FrameRoom& room,
                                           const std::function<bool(const FramePage&)>& onPage);

} // namespace clockmaker::print
