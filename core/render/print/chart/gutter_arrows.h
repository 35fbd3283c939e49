#pragma once

#include "core/render/print/chart/step_box.h"

namespace clockmaker::print {

struct SeatedBox {
    const StepBox* box = nullptr;
    int column = 0;
    QRectF area;
};

/// Arrows for the jumps that can be shown in the gutters between columns without crossing each other, the
/// shortest first. The rest are left to their chips.
Marks gutterArrows(const std::vector<SeatedBox>& boxes, int columns, qreal gutter);

} // namespace clockmaker::print
