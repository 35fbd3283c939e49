#pragma once

#include <QPen>
#include <QPolygonF>

class QPainter;

namespace clockmaker {

/// Paints a line of horizontal and vertical segments with rounded corners, and a head at its last point.
void paintArrow(QPainter& painter, const QPolygonF& points, const QPen& pen, qreal head = 7);
void paintArrowHead(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal head = 7);

} // namespace clockmaker
