#include "core/render/diagram/arrow_painting.h"

#include <QPainter>
#include <QPainterPath>

namespace clockmaker {
namespace {

/// The point `distance` along the way from one point to another, or at most `share` of the way.
QPointF towards(QPointF from, QPointF to, qreal distance, qreal share)
{
    const qreal length = QLineF(from, to).length();
    return length > 0 ? from + ((to - from) * std::min(distance / length, share)) : from;
}

} // namespace

void paintArrow(QPainter& painter, const QPolygonF& points, const QPen& pen, qreal head)
{
    if (points.size() < 2)
        return;
    QPainterPath path(points.first());
    for (qsizetype i = 1; i + 1 < points.size(); ++i) {
        path.lineTo(towards(points[i], points[i - 1], head, 0.5));
        path.quadTo(points[i], towards(points[i], points[i + 1], head, 0.5));
    }
    path.lineTo(towards(points.last(), points[points.size() - 2], head - 1, 0.5));
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    painter.drawPath(path);
    paintArrowHead(painter, points, pen.color(), head);
}

void paintArrowHead(QPainter& painter, const QPolygonF& points, const QColor& colour, qreal head)
{
    if (points.size() < 2)
        return;
    const QPointF tip = points.last();
    const QPointF back = towards(tip, points[points.size() - 2], head, head) - tip;
    const QPointF across(-back.y() * 0.58, back.x() * 0.58);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawConvexPolygon(QPolygonF({tip, tip + back + across, tip + back - across}));
}

} // namespace clockmaker
