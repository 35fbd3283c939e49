#pragma once

#include "editor/design/canvas/stage.h"

class QPainter;

namespace clockmaker {

/// Stands at the edge of the view where an arrow leaves it, and names the step out of sight.
struct Signpost {
    QRectF area; ///< In the widget.
    QPolygonF arrowEnd;
    QString label;
    StepId step;
};

/// One for each arrow from a box in sight to a step out of sight, so long as they do not crowd each other.
QList<Signpost> signpostsOn(const Stage& stage);
void paintSignposts(QPainter& painter, const QList<Signpost>& signposts);

} // namespace clockmaker
