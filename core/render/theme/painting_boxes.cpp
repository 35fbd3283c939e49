// Rounded boxes, which are much of the cost of painting a window.

#include "core/render/theme/painting.h"

#include <QPainter>
#include <QPixmapCache>
#include <QtMath>

#include <algorithm>

namespace clockmaker {
namespace {

struct BoxLook {
    double radius = 0;
    QColor fill;
    QColor edge;
    double edgeWidth = 0;
    Qt::PenStyle edgeStyle = Qt::SolidLine;
};

void drawBox(QPainter& painter, const QRectF& area, const BoxLook& look)
{
    const double inset = look.edgeWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(look.fill.isValid() ? QBrush(look.fill) : QBrush());
    painter.setPen(look.edge.isValid() ? QPen(look.edge, look.edgeWidth, look.edgeStyle, Qt::FlatCap)
                                       : QPen(Qt::NoPen));
    painter.drawRoundedRect(area.adjusted(inset, inset, -inset, -inset), look.radius - inset,
                            look.radius - inset);
    painter.restore();
}

/// A box that is nothing but its four corners.
QPixmap cornersOf(const BoxLook& look, int corner, double pixelRatio)
{
    const auto digestOf = [](const QColor& colour) { return colour.isValid() ? colour.rgba() : 0; };
    const QString key =
        "corners" + QString::number(qHashMulti(0, look.radius, digestOf(look.fill), digestOf(look.edge),
                                               look.edgeWidth, pixelRatio));
    QPixmap corners;
    if (QPixmapCache::find(key, &corners))
        return corners;
    corners = QPixmap(QSize(2 * corner, 2 * corner) * pixelRatio);
    corners.setDevicePixelRatio(pixelRatio);
    corners.fill(Qt::transparent);
    QPainter painter(&corners);
    drawBox(painter, QRectF(0, 0, 2 * corner, 2 * corner), look);
    painter.end();
    QPixmapCache::insert(key, corners);
    return corners;
}

/// The same pixels as drawBox(), for far less work than rasterising its whole outline.
void assembleBox(QPainter& painter, const QRect& area, const BoxLook& look)
{
    const int corner = qCeil(look.radius);
    const int edge = qRound(look.edgeWidth);
    const QPixmap corners = cornersOf(look, corner, painter.device()->devicePixelRatio());
    const int side = corners.width() / 2;
    const auto fillIn = [&painter](const QRect& part, const QColor& colour) {
        if (colour.isValid() && !part.isEmpty())
            painter.fillRect(part, colour);
    };
    const QRect middle = area.adjusted(corner, corner, -corner, -corner);
    fillIn(area.adjusted(edge, corner, -edge, -corner), look.fill);
    for (const int end : {0, 1}) {
        const int cornerTop = area.y() + (end * (area.height() - corner));
        for (const int right : {0, 1})
            painter.drawPixmap(QPoint(area.x() + (right * (area.width() - corner)), cornerTop), corners,
                               QRect(right * side, end * side, side, side));
        fillIn({middle.x(), cornerTop + ((1 - end) * edge), middle.width(), corner - edge}, look.fill);
        fillIn({middle.x(), area.y() + (end * (area.height() - edge)), middle.width(), edge}, look.edge);
        fillIn({area.x() + (end * (area.width() - edge)), middle.y(), edge, middle.height()}, look.edge);
    }
}

} // namespace

void paintBox(QPainter& painter, const QRectF& area, double radius, const QColor& fill, const QColor& edge,
              double edgeWidth, Qt::PenStyle edgeStyle)
{
    const BoxLook look{radius, fill, edge, edge.isValid() ? edgeWidth : 0, edgeStyle};
    const bool hasPlainEdge = !edge.isValid() || (edgeStyle == Qt::SolidLine && edge.alpha() == 255 &&
                                                  edgeWidth == qRound(edgeWidth) && edgeWidth > 0);
    const bool hasCorners =
        radius > look.edgeWidth && 2 * qCeil(radius) <= std::min(area.width(), area.height());
    if (hasPlainEdge && hasCorners && QRectF(area.toRect()) == area && paintsWholePixels(painter))
        assembleBox(painter, area.toRect(), look);
    else
        drawBox(painter, area, look);
}

} // namespace clockmaker
