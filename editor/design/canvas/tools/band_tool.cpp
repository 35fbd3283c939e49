#include "editor/design/canvas/tools/band_tool.h"

#include "editor/kit/widgets/present_theme.h"

#include <QPainter>

namespace clockmaker {

BandTool::BandTool(Stage& stage, const Pointer& press)
    : m_stage(stage), m_press(press.inDiagram),
      m_adds(press.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
{}

void BandTool::drag(const Pointer& pointer)
{
    m_band = QRectF(m_press, pointer.inDiagram).normalized();
}

void BandTool::finish(const Pointer& /*pointer*/)
{
    const Diagram& diagram = m_stage.diagram();
    Selection chosen = m_adds ? m_stage.document().selection() : Selection();
    std::vector<int> boxes = diagram.index().within(m_band);
    std::ranges::sort(boxes);
    for (const int box : boxes) {
        if (const StepId step = diagram.boxes()[box].content.step;
            !m_adds || !m_stage.marks().steps.contains(step))
            chosen.steps << step;
    }
    for (const Annotation& each : diagram.flow().annotations) {
        const bool caught =
            each.kind == Annotation::Kind::Note ? m_band.intersects(each.area) : m_band.contains(each.area);
        if (caught && !chosen.annotations.contains(each.id))
            chosen.annotations << each.id;
    }
    m_stage.select(chosen.steps, {}, chosen.annotations);
}

void BandTool::click()
{
    if (!m_adds)
        m_stage.select({});
}

void BandTool::paint(QPainter& painter) const
{
    QColor wash = presentTheme().accent.ink;
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(QPen(wash, 0));
    painter.setBrush(Qt::NoBrush);
    for (const int box : m_stage.diagram().index().within(m_band & m_stage.viewport().visible()))
        painter.drawRect(m_stage.diagram().index()[box].adjusted(-3, -3, 2, 2));
    wash.setAlpha(24);
    painter.setBrush(wash);
    painter.drawRect(m_band);
}

} // namespace clockmaker
