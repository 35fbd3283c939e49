#pragma once

#include "core/base/result.h"

#include <QImage>
#include <QMutex>
#include <QPainterPath>
#include <QPen>

#include <memory>
#include <vector>

namespace clockmaker {

/// The outlines and images that an SVG file draws. Its words are outlines too, so that none of its text, not
/// even the name of a font, is copied into an exported file.
class VectorDrawing {
public:
    struct Shape {
        QTransform transform;
        qreal opacity = 1;
        QPainterPath path;
        QPen pen;
        QBrush brush;
        QImage image{}; ///< If it is not null, it fills the bounds of the path.
        QImage greyImage{};
    };

    /// The file need not be trusted.
    static Result<std::shared_ptr<const VectorDrawing>> fromSvg(const QByteArray& file);

    VectorDrawing(QSizeF size, std::vector<Shape> shapes) : m_size(size), m_shapes(std::move(shapes)) {}

    QSizeF size() const { return m_size; }
    /// Roughly how much memory it takes.
    qsizetype bytes() const;
    /// Fills the area, and leaves the painter's state changed.
    void paint(QPainter& painter, const QRectF& area, bool grey) const;

private:
    QSizeF m_size;
    std::vector<Shape> m_shapes;
    mutable QMutex m_painting; ///< Painting a QPainterPath writes to a cache within it.
};

} // namespace clockmaker
