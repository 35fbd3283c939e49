#include "editor/print/box_grips.h"

#include "core/render/theme/painting.h"
#include "core/render/theme/theme.h"

#include <QPainter>

#include <array>

namespace clockmaker::print {
namespace {

constexpr QMarginsF outlineGap(3, 3, 3, 3);
constexpr qreal gripSize = 8;
constexpr std::array<Qt::Edges, 8> allGrips{Qt::TopEdge | Qt::LeftEdge,
                                            Qt::TopEdge | Qt::RightEdge,
                                            Qt::BottomEdge | Qt::LeftEdge,
                                            Qt::BottomEdge | Qt::RightEdge,
                                            Qt::LeftEdge,
                                            Qt::RightEdge,
                                            Qt::TopEdge,
                                            Qt::BottomEdge};

QRectF areaOfGrip(const QRectF& box, Qt::Edges edges)
{
    const QRectF outline = box + outlineGap;
    QPointF centre = outline.center();
    if (edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge))
        centre.setX(edges.testFlag(Qt::LeftEdge) ? outline.left() : outline.right());
    if (edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        centre.setY(edges.testFlag(Qt::TopEdge) ? outline.top() : outline.bottom());
    return {centre - QPointF(gripSize / 2, gripSize / 2), QSizeF(gripSize, gripSize)};
}

} // namespace

void paintSelectedBox(QPainter& painter, const QRectF& box)
{
    const QColor ink = Theme::light().accent.ink;
    paintBox(painter, box + outlineGap, 0, {}, ink, 1.5);
    for (const Qt::Edges edges : allGrips)
        paintBox(painter, areaOfGrip(box, edges), 2, Qt::white, ink, 1.5);
}

Qt::Edges gripAt(const QRectF& box, QPointF point)
{
    for (const Qt::Edges edges : allGrips) {
        if ((areaOfGrip(box, edges) + outlineGap).contains(point))
            return edges;
    }
    return {};
}

Qt::CursorShape cursorOfGrip(Qt::Edges edges)
{
    if (!edges.testAnyFlags(Qt::TopEdge | Qt::BottomEdge))
        return Qt::SizeHorCursor;
    if (!edges.testAnyFlags(Qt::LeftEdge | Qt::RightEdge))
        return Qt::SizeVerCursor;
    return edges.testFlag(Qt::TopEdge) == edges.testFlag(Qt::LeftEdge) ? Qt::SizeFDiagCursor
                                                                       : Qt::SizeBDiagCursor;
}

} // namespace clockmaker::print
