#pragma once

#include <QObject>
#include <QRectF>
#include <QTransform>

namespace clockmaker {

/// The visible part of a diagram or a map, and the zoom.
class Viewport : public QObject {
    Q_OBJECT

public:
    static constexpr qreal leastZoom = 0.002;
    static constexpr qreal mostZoom = 3;

    qreal zoom() const { return m_zoom; }
    QTransform transform() const;
    QPointF toDiagram(QPointF point) const { return transform().inverted().map(point); }
    QRectF visible() const;

    void setSize(QSize size);
    void lookAt(QPointF centre, qreal zoom);
    /// In the widget's pixels.
    void scrollBy(QPointF distance);
    /// Zooms, keeping the point under `anchor` (in widget coordinates) fixed.
    void zoomAbout(QPointF anchor, qreal zoom);
    /// Zooms to the next of a series of round values.
    void zoomByStep(int direction);

    /// The zoom at which `area` fits, at most 100%.
    qreal zoomToFit(const QRectF& area) const;
    /// Scrolls as little as possible. If the area is too large, shows its top left.
    void scrollIntoView(const QRectF& area);

signals:
    void changed();

private:
    QSizeF m_size;
    QPointF m_centre;
    qreal m_zoom = 1;
};

} // namespace clockmaker
