#pragma once

#include "core/render/print/chart/content/box_list.h"

/// What the designer adds to a chart beside the rules. A null flow stands for the design.
namespace clockmaker::print {

/// Titles and keys, which come before the rules.
void addOpeningItems(BoxList& boxes, const Flow* flow, int frame);
/// Notes and pictures, which come after them, with the notes of the canvas if the settings ask for those.
void addClosingItems(BoxList& boxes, const Flow* flow, int frame);

} // namespace clockmaker::print
