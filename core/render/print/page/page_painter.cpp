#include "core/render/print/page/page_painter.h"

#include "core/base/overloaded.h"
#include "core/render/diagram/arrow_painting.h"
#include "core/render/theme/painting.h"

#include <QPainter>

namespace clockmaker::print {

void PagePainter::paint(QPainter& painter, const Page& page)
{
    const Overloaded paintMark{
        [&](const Words& words) {
            m_textPainter.paintWords(painter, words.baseline, words.text, words.role, words.colour);
        },
        [&](const Panel& panel) { paintBox(painter, panel.area, panel.radius, panel.fill, panel.edge, 0.8); },
        [&](const Stroke& stroke) {
            painter.setPen(QPen(stroke.colour, stroke.width, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(stroke.line);
        },
        [&](const Arrow& arrow) {
            paintArrow(painter, arrow.points, QPen(m_booklet.theme.arrow, 1.3), 6);
            if (arrow.fromRow)
                m_diagrams.paintPort(painter, arrow.points.first(), m_booklet.theme.arrow);
        },
        [&](const Icon& icon) { m_textPainter.paintIcon(painter, icon.name, icon.area, icon.colour); },
        [&](const StepFrame& frame) { paintFrame(painter, frame); },
        [](const Link&) {},
        [](const Anchor&) {}};

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_booklet.scale, m_booklet.scale);
    for (const Mark& mark : page.marks)
        std::visit(paintMark, mark);
    painter.restore();
}

void PagePainter::paintFrame(QPainter& painter, const StepFrame& frame)
{
    DiagramBox box;
    box.area = frame.area;
    box.content.kind = frame.kind;
    box.shape.headerHeight = frame.headerHeight;
    box.shape.icon = frame.icon;
    if (frame.area.height() > frame.headerHeight) {
        box.content.lines.emplace_back();
        box.shape.lines.emplace_back();
    }
    m_diagrams.paintStep(painter, box);
}

} // namespace clockmaker::print
