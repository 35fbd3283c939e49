#pragma once

#include "core/render/print/chart/boxes/box_setting.h"

namespace clockmaker::print {

/// Divides each box that no page could hold into several: a grid between its columns, and anything else
/// between its lines, or between the words of a very long one. If it is cancelled, no box is left.
void fitToPages(ChartContent& content, const BoxStyle& style, QSizeF body, const Progress& progress);

} // namespace clockmaker::print
