#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

namespace clockmaker::print {

struct SnappedArea {
    QRectF area;
    QList<QLineF> guides{}; ///< Each runs along what has been lined up.
};

/// Keeps a box inside the body of a page, and lines it up with the edges and centres of others.
struct BoxSnapping {
    QRectF body;
    QList<QRectF> others{};
    qreal reach = 0; ///< How far a box may be pulled into line.

    SnappedArea moved(QRectF area) const;
    /// Moves `edges` of the area by `shift`, but never so far that the box vanishes.
    SnappedArea resized(const QRectF& area, Qt::Edges edges, QPointF shift) const;
};

} // namespace clockmaker::print
