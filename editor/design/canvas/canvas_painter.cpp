#include "editor/design/canvas/canvas_painter.h"

#include "core/render/diagram/arrow_painting.h"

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
    const int selected = m_state.diagram().indexOf(m_state.document().selection().step());
    if (selected >= 0)
        paintHints(painter, selected, hover);
    if (hover.isOnBox() && hover.box != selected)
        paintHints(painter, hover.box, hover);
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

void CanvasPainter::paintHints(QPainter& painter, int box, const Hit& hover)
{
    const DiagramBox& shown = m_state.diagram().boxes()[box];
    const DiagramMarks& marks = m_state.marks();
    const Theme& theme = m_painter.theme();
    const bool selected = marks.steps.contains(shown.content.step);
    int arrows = 0;
    for (int i = 0; i < shown.content.lines.size(); ++i) {
        const BoxLine& line = shown.content.lines[i];
        const bool hovered = hover.box == box && hover.line == i;
        const bool inHand =
            hovered || (selected && (!marks.row || marks.row == line.row) && arrows < mostChipArrows);
        if (line.link && line.link->chip && inHand && leadsNearby(m_state.diagram(), shown, *line.link)) {
            const QPolygonF way = m_state.diagram().routeOfChip(box, i);
            QPen pen(theme.accent.ink, 1.5);
            pen.setDashPattern({3, 3});
            paintArrow(painter, way, pen);
            m_painter.paintPort(painter, way.first(), theme.accent.ink);
            ++arrows;
        } else if (!line.link && canLink(line)) {
            m_painter.paintPort(painter, shown.area.topRight() + QPointF(0, shown.shape.lines[i].portY),
                                hovered ? theme.accent.ink : theme.edge);
        }
    }
}

} // namespace clockmaker
