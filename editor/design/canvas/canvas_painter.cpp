#include "editor/design/canvas/canvas_painter.h"

#include "core/render/diagram/arrow_painting.h"
#include "core/render/theme/painting.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr int dotSpacing = 24;
constexpr int dotsInTile = 8;
constexpr int mostChipArrows = 8;
/// The arrow to a step further off would tell little, and take long to route in every frame.
constexpr qreal longestChipArrow = 5000;

bool leadsNearby(const Diagram& diagram, const DiagramBox& from, const BoxLink& link)
{
    return link.box >= 0 &&
           (diagram.index()[link.box].center() - from.area.center()).manhattanLength() <= longestChipArrow;
}

} // namespace

void CanvasPainter::paint(QPainter& painter, const QRect& area, const Hit& hover)
{
    if (m_painter.theme() != currentTheme()) {
        m_painter.setTheme(currentTheme());
        m_dotPitch = 0;
    }
    paintGround(painter, area);
    const Viewport& viewport = m_state.viewport();
    const DiagramPainter::Finish finish = DiagramPainter::finishAt(viewport.zoom());
    painter.setTransform(viewport.transform());
    m_painter.paint(painter, m_state.diagram(), m_state.marks(), viewport.visible(), finish);
    painter.setRenderHint(QPainter::Antialiasing);
    if (finish != DiagramPainter::Finish::Whole)
        return;
    const DiagramBox* selected = m_state.selectedBox();
    if (selected)
        paintHints(painter, *selected, hover);
    if (hover.isOnBox() && hover.box != selected)
        paintHints(painter, *hover.box, hover);
}

void CanvasPainter::paintGround(QPainter& painter, const QRect& area)
{
    const Theme& theme = m_painter.theme();
    const int pitch = qRound(dotSpacing * m_state.viewport().zoom());
    if (pitch < dotSpacing / 2) {
        painter.fillRect(area, theme.canvas);
        return;
    }
    if (pitch != std::exchange(m_dotPitch, pitch)) {
        m_dots = QPixmap(pitch * dotsInTile, pitch * dotsInTile);
        m_dots.fill(theme.canvas);
        QPainter tile(&m_dots);
        tile.setOpacity(0.7);
        for (int dot = 0; dot < dotsInTile * dotsInTile; ++dot)
            tile.fillRect(dot % dotsInTile * pitch, dot / dotsInTile * pitch, 1, 1, theme.edge);
    }
    painter.setBrushOrigin(m_state.viewport().transform().map(QPoint()));
    painter.fillRect(area, m_dots);
}

void CanvasPainter::paintTab(QPainter& painter, const DiagramBox& box, const BoxLine& line, bool lit)
{
    const Theme& theme = m_painter.theme();
    const BoxShape::Line& shape = box.shapeOf(line);
    const QRectF area = shape.area.translated(box.area.topLeft());
    const QColor edge = lit ? theme.accent.ink : theme.edge;
    paintBox(painter, area, area.height() / 2, theme.card, edge, 1, Qt::DashLine);
    paintLine(painter, shape.text.translated(box.area.topLeft()).toRect(), line.text,
              diagramFont(TextRole::Secondary), theme.secondaryText);
    m_painter.paintPort(painter, {area.right(), area.center().y()}, edge);
}

void CanvasPainter::paintHints(QPainter& painter, const DiagramBox& box, const Hit& hover)
{
    const DiagramMarks& marks = m_state.marks();
    const Theme& theme = m_painter.theme();
    const bool selected = marks.steps.contains(box.content.step);
    int arrows = 0;
    for (const BoxLine& line : box.content.lines) {
        const bool hovered = hover.line == &line;
        const bool inHand =
            hovered || (selected && (!marks.row || marks.row == line.row) && arrows < mostChipArrows);
        if (line.link && line.link->chip && inHand && leadsNearby(m_state.diagram(), box, *line.link)) {
            const QPolygonF way = m_state.diagram().routeOfChip(box, line);
            QPen pen(theme.accent.ink, 1.5);
            pen.setDashPattern({3, 3});
            paintArrow(painter, way, pen);
            m_painter.paintPort(painter, way.first(), theme.accent.ink);
            ++arrows;
        } else if (showsTab(m_state, line)) {
            paintTab(painter, box, line, hovered || marks.jump == line.slot);
        } else if (!line.link && !line.isTab && canLink(line)) {
            m_painter.paintPort(painter, box.area.topRight() + QPointF(0, box.shapeOf(line).portY),
                                hovered ? theme.accent.ink : theme.edge);
        }
    }
}

} // namespace clockmaker
