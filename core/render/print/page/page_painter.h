#pragma once

#include "core/render/diagram/diagram_painter.h"
#include "core/render/print/page/page.h"

namespace clockmaker::print {

/// Paints pages for the preview, the printer and every kind of file. Boxes, arrows and text are drawn by the
/// diagram's painters.
class PagePainter {
public:
    /// The booklet must outlive it.
    explicit PagePainter(const Booklet& booklet) : m_booklet(booklet), m_diagrams(booklet.theme) {}

    /// In points from the corner of the paper, with no background.
    void paint(QPainter& painter, const Page& page);

private:
    void paintFrame(QPainter& painter, const StepFrame& frame);
    void paintMap(QPainter& painter, const MapDrawing& drawing) const;

    const Booklet& m_booklet;
    DiagramPainter m_diagrams;
    TextIconPainter m_textPainter;
};

} // namespace clockmaker::print
