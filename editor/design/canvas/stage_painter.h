#pragma once

#include "core/render/diagram/diagram_painter.h"
#include "editor/design/canvas/hit.h"
#include "editor/design/canvas/stage.h"
#include "editor/kit/widgets/present_theme.h"

#include <QPixmap>

namespace clockmaker {

/// Paints the canvas: the dotted background, the diagram, and the editor's own hints, which are the arrows of
/// chips and the rings that jumps can be dragged from.
class StagePainter {
public:
    explicit StagePainter(const Stage& stage) : m_stage(stage) {}

    /// Leaves the painter in the diagram's coordinates.
    void paint(QPainter& painter, const QRect& area, const Hit& hover);

private:
    void paintGround(QPainter& painter, const QRect& area);
    void paintHints(QPainter& painter, int box, const Hit& hover);

    const Stage& m_stage;
    DiagramPainter m_painter{presentTheme()};
    QPixmap m_dots;
    int m_dotPitch = 0;
};

} // namespace clockmaker
