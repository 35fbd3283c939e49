#pragma once

#include "core/render/print/chart/content/box_list.h"
#include "core/render/print/chart/content/chart_plan.h"

namespace clockmaker::print {

/// Adds the boxes of the section's steps to `frame`, which is -1 for the page. `isAlone` is whether nothing
/// else on the page shows where to begin.
void addSectionBoxes(BoxList& boxes, const SectionPlan& section, int frame, bool isAlone);

} // namespace clockmaker::print
