#pragma once

#include "core/render/print/chart/content/chart_content.h"

namespace clockmaker::print {

/// The boxes of one frame in the order in which they are placed: each after those that lead to it, unless the
/// jump goes back, and a result straight after the box that it belongs to.
struct ReadingOrder {
    std::vector<int> boxes;
    QSet<int> results; ///< Unnumbered boxes that only one box leads to, and that end the trail or pass it on.
    QSet<int> joined;  ///< Those that may have an arrow.
};

ReadingOrder readingOrderOf(const ChartContent& content, const std::vector<int>& siblings);

} // namespace clockmaker::print
