
#include "editor/design/canvas/tools/tool.h"
#include "editor/kit/widgets/present_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

class BandTool : public Tool {
public:
    BandTool(Stage& stage, const Pointer& press)
        : m_stage(stage), m_press(press.inDiagram),
          m_adds(press.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
    {}

    void drag(const Pointer& pointer) override { m_band = QRectF(m_press, pointer.inDiagram).normalized(); }

    void finish(const Pointer& /*pointer*/) override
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
            const bool caught = each.kind == Annotation::Kind::Note ? m_band.intersects(each.area)
                                                                    : m_band.contains(each.area);
            if (caught && !chosen.annotations.contains(each.id))
                chosen.annotations << each.id;
        }
        m_stage.select(chosen.steps, {}, chosen.annotations);
    }

    void click() override
    {
        if (!m_adds)
            m_stage.select({});
    }

    void paint(QPainter& painter) const override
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

private:
    Stage& m_stage;
    QPointF m_press;
    bool m_adds;
    QRectF m_band;
};

} // namespace

std::unique_ptr<Tool> newBandTool(Stage& stage, const Pointer& press)
{
    return std::make_unique<BandTool>(stage, press);
}

} // namespace clockmaker
