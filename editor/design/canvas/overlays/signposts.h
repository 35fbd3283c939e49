#pragma once

#include "editor/design/canvas/canvas_state.h"

class QPainter;

namespace clockmaker {

/// A label where an arrow leaves the view, naming the off-screen step that it leads to.
struct Signpost {
    QRectF area; ///< In widget coordinates.
    QPolygonF arrowEnd;
    QString label;
    StepId step;
};

/// One for each arrow from a visible box to an off-screen step, omitting those that would overlap.
QList<Signpost> signpostsOn(const CanvasState& state);
void paintSignposts(QPainter& painter, const QList<Signpost>& signposts);

} // namespace clockmaker
