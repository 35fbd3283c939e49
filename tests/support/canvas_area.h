#pragma once

#include "editor/design/canvas/canvas.h"
#include "editor/design/canvas/canvas_state.h"

namespace clockmaker::testing {

/// Where a step's header, or one of its rows, is in the widget. Null if it is not in the flow on show.
inline QRect areaOnCanvas(Canvas& canvas, StepId step, RowId row = {})
{
    const DiagramBox* box = canvas.state().diagram().boxOf(step);
    if (!box)
        return {};
    QRectF area(0, 0, box->area.width(), box->shape.headerHeight);
    if (const BoxShape::Line* line = box->lineOf(row))
        area = line->area;
    return canvas.state().viewport().transform().mapRect(area.translated(box->area.topLeft())).toRect();
}

} // namespace clockmaker::testing
