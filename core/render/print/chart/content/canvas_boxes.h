#pragma once

#include "core/render/print/chart/content/box_list.h"

namespace clockmaker::print {

/// Whether the settings ask for the arrangement of the canvas, and the flow has one of its own.
bool followsCanvas(const PrintedDesign& printedDesign, const Flow& flow);

/// If the flow follows the canvas, gives the boxes from `first` on their places and groups there,
/// and adds its notes and the labels of its groups.
void addCanvasBoxes(BoxList& boxes, const Flow& flow, int frame, int first);

} // namespace clockmaker::print
