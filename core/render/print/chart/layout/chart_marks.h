#pragma once

#include "core/render/print/chart/layout/chart_layout.h"

namespace clockmaker::print {

/// The body of each page. `firstPage` is the number that the first has in its booklet.
Strips pagesOf(const LayoutTask& task, const ChartLayout& layout, int firstPage);

} // namespace clockmaker::print
