#pragma once

#include <QRectF>

class QPainter;

/// The outline of a selected box, with the grips that resize it. Areas and points are in pixels.
namespace clockmaker::print {

void paintSelectedBox(QPainter& painter, const QRectF& box);
/// The edges that are moved by dragging from `point`. None if it is not on a grip.
Qt::Edges gripAt(const QRectF& box, QPointF point);
Qt::CursorShape cursorOfGrip(Qt::Edges edges);

} // namespace clockmaker::print
