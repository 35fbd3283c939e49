#pragma once

#include "core/render/diagram/diagram_painter.h"
#include "editor/design/canvas/canvas_state.h"
#include "editor/design/canvas/hit.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPixmap>

namespace clockmaker {

/// Paints the canvas: the dotted background, the diagram, and the editor's own hints, which are the arrows of
/// chips and the rings that jumps can be dragged from.
class CanvasPainter {
public:
    explicit CanvasPainter(const CanvasState& state) : m_state(state) {}

    /// Leaves the painter in the diagram's coordinates.
    void paint(QPainter& painter, const QRect& area, const Hit& hover);

private:
    void paintGround(QPainter& painter, const QRect& area);
    void paintHints(QPainter& painter, const DiagramBox& box, const Hit& hover);
    void paintTab(QPainter& painter, const DiagramBox& box, const BoxLine& line, bool lit);

    const CanvasState& m_state;
    DiagramPainter m_painter{currentTheme()};
    QPixmap m_dots;
    int m_dotPitch = 0;
};

} // namespace clockmaker
