#pragma once

#include <QObject>
#include <QRectF>
#include <QTransform>

namespace clockmaker {

/// Which part of a diagram is in sight, and how large.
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
    /// Keeps what is under the widget's `anchor` there.
    void zoomAbout(QPointF anchor, qreal zoom);
    /// To the next of a series of round values.
    void zoomByStep(int direction);

    /// The zoom at which `area` fits, at most life size.
    qreal zoomToFit(const QRectF& area) const;
    /// Scrolls as little as it can. Of something too large, it shows the top left.
    void bringIntoSight(const QRectF& area);

signals:
    void changed();

private:
    QSizeF m_size;
    QPointF m_centre;
    qreal m_zoom = 1;
};

} // namespace clockmaker
