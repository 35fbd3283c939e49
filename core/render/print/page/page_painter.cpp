#include "core/render/print/page/page_painter.h"

#include "core/base/overloaded.h"
#include "core/render/diagram/arrow_painting.h"
#include "core/render/map/map_painter.h"
#include "core/render/picture/picture.h"
#include "core/render/theme/painting.h"

#include <QPainter>

namespace clockmaker::print {

void PagePainter::paint(QPainter& painter, const Page& page)
{
    const Overloaded paintMark{
        [&](const Words& words) {
            const QTransform unscaled = painter.transform();
            if (words.scale != 1)
                painter.scale(words.scale, words.scale);
            m_textPainter.paintWords(painter, words.baseline / words.scale, words.text, words.role,
                                     words.colour);
            if (words.scale != 1)
                painter.setTransform(unscaled);
        },
        [&](const Panel& panel) {
            paintBox(painter, panel.area, panel.radius, panel.fill, panel.edge, panel.edgeWidth);
        },
        [&](const Plate& plate) {
            painter.setPen(plate.edge.isValid() ? QPen(plate.edge, 1.3) : QPen(Qt::NoPen));
            painter.setBrush(plate.fill);
            painter.drawPolygon(plate.outline);
        },
        [&](const Stroke& stroke) {
            painter.setPen(QPen(stroke.colour, stroke.width, Qt::SolidLine, Qt::FlatCap));
            painter.drawLine(stroke.line);
        },
        [&](const Arrow& arrow) {
            QPen pen(arrow.colour.isValid() ? arrow.colour : m_booklet.theme.arrow, 1.3);
            if (arrow.isDashed)
                pen.setDashPattern({2.6, 2.6});
            paintArrow(painter, arrow.points, pen, 6);
            if (arrow.fromRow)
                m_diagrams.paintPort(painter, arrow.points.first(), m_booklet.theme.arrow);
        },
        [&](const Icon& icon) { m_textPainter.paintIcon(painter, icon.name, icon.area, icon.colour); },
        [&](const StepFrame& frame) { paintFrame(painter, frame); },
        [&](const MapDrawing& drawing) { paintMap(painter, drawing); },
        [&](const PictureDrawing& picture) {
            paintPicture(painter, picture.area, picture.data, m_booklet.isGrey);
        },
        [](const WordsHandle&) {},
        [](const BoxHandle&) {},
        [](const Link&) {},
        [](const Anchor&) {}};

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(m_booklet.scale, m_booklet.scale);
    for (const Mark& mark : page.marks)
        std::visit(paintMark, mark);
    painter.restore();
}

void PagePainter::paintMap(QPainter& painter, const MapDrawing& drawing) const
{
    const QRectF bounds = drawing.map->bounds();
    const qreal scale = drawing.area.width() / bounds.width();
    painter.save();
    painter.translate(drawing.area.topLeft());
    painter.scale(scale, scale);
    painter.translate(-bounds.topLeft());
    paintSpaceMap(painter, *drawing.map, m_booklet.theme, {.isGrey = m_booklet.isGrey});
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
