#include "editor/design/canvas/overlays/signposts.h"

#include "core/render/diagram/arrow_painting.h"
#include "core/render/diagram/diagram_painter.h"
#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr qreal postHeight = 18;
constexpr qreal widestPost = 96;

/// The first piece of the line that leaves `room`, cut at its edge.
std::optional<QLineF> wayOut(const QPolygonF& line, const QRectF& room)
{
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (!room.contains(line[i])) {
            return QLineF(line[i - 1], {std::clamp(line[i].x(), room.left(), room.right()),
                                        std::clamp(line[i].y(), room.top(), room.bottom())});
        }
    }
    return std::nullopt;
}

} // namespace

QList<Signpost> signpostsOn(const CanvasState& state)
{
    const Diagram& diagram = state.diagram();
    const QRectF visible = state.viewport().visible();
    if (DiagramPainter::finishAt(state.viewport().zoom()) != DiagramPainter::Finish::Whole)
        return {};
    const QTransform toWidget = state.viewport().transform();
    const QRectF room = toWidget.mapRect(visible);
    const QFont font = diagramFont(TextRole::Badge);
    QList<Signpost> posts;
    for (const DiagramArrow& arrow : diagram.arrows()) {
        const DiagramBox& target = diagram.boxes()[arrow.connection.to];
        if (!visible.contains(arrow.points.first()) || visible.intersects(target.area))
            continue;
        const std::optional<QLineF> out = wayOut(toWidget.map(arrow.points), room);
        if (!out || out->length() < 2 * postHeight)
            continue;
        const QSizeF size(std::min<qreal>(textWidth(target.content.label, font) + 12, widestPost),
                          postHeight);
        const QPointF heading = (out->p2() - out->p1()) / out->length();
        const QPointF half(heading.x() * size.width() / 2, heading.y() * size.height() / 2);
        QRectF area({}, size);
        area.moveCenter(out->p2() - half);
        const bool crowded =
            std::ranges::any_of(posts, [&area](const Signpost& post) { return post.area.intersects(area); });
        if (!crowded && diagram.index().isFree(toWidget.inverted().mapRect(area)))
            posts.append({area.toRect(), QPolygonF({out->p1(), area.center() - half}), target.content.label,
                          target.content.step});
    }
    return posts;
}

void paintSignposts(QPainter& painter, const QList<Signpost>& signposts)
{
    const Theme& theme = currentTheme();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Signpost& post : signposts) {
        paintArrowHead(painter, post.arrowEnd, theme.arrow);
        paintBox(painter, post.area, Theme::chipRadius, theme.panel, theme.edge);
        paintLine(painter, post.area.toRect(), post.label, diagramFont(TextRole::Badge), theme.secondaryText,
                  Qt::AlignHCenter);
    }
}

} // namespace clockmaker
