#pragma once

#include "core/render/print/chart/edits/chart_handles.h"

namespace clockmaker {
struct Design;
}

/// Stores the places of boxes, given the chart as it is on show.
namespace clockmaker::print {

/// Gives every box that has no place the one where it is, so that later edits do not rearrange the chart.
void holdBoxes(Design& design, const ChartHandles& handles);

/// Holds the boxes, and moves or resizes one. A frame that is moved takes its boxes along. A box that it
/// lands on moves aside within `body`, but it gives way itself to a frame.
void dropBox(Design& design, const ChartHandles& handles, const ShownBox& box, PageArea to,
             const QRectF& body);

} // namespace clockmaker::print
