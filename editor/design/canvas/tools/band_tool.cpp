#include "editor/design/canvas/tools/tool.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

class BandTool : public Tool {
public:
    BandTool(CanvasState& state, const Pointer& press)
        : m_state(state), m_press(press.inDiagram),
          m_adds(press.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
    {}

    void drag(const Pointer& pointer) override { m_band = QRectF(m_press, pointer.inDiagram).normalized(); }

    void finish(const Pointer& /*pointer*/) override
    {
        const Diagram& diagram = m_state.diagram();
        Selection chosen = m_adds ? m_state.selection() : Selection();
        std::vector<int> boxes = diagram.index().within(m_band);
        std::ranges::sort(boxes);
        for (const int box : boxes) {
            if (const StepId step = diagram.boxes()[box].content.step;
                !m_adds || !m_state.marks().steps.contains(step))
                chosen.steps << step;
        }
        for (const Annotation& each : diagram.flow().annotations) {
            const bool caught = each.kind == Annotation::Kind::Note ? m_band.intersects(each.area)
                                                                    : m_band.contains(each.area);
            if (caught && !chosen.annotations.contains(each.id))
                chosen.annotations << each.id;
        }
        m_state.select(chosen.steps, {}, chosen.annotations);
    }

    void click() override
    {
        if (!m_adds)
            m_state.select({});
    }

    void paint(QPainter& painter) const override
    {
        QColor wash = currentTheme().accent.ink;
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.setPen(QPen(wash, 0));
        painter.setBrush(Qt::NoBrush);
        for (const int box : m_state.diagram().index().within(m_band & m_state.viewport().visible()))
            painter.drawRect(m_state.diagram().index()[box].adjusted(-3, -3, 2, 2));
        wash.setAlpha(24);
        painter.setBrush(wash);
        painter.drawRect(m_band);
    }

private:
    CanvasState& m_state;
    QPointF m_press;
    bool m_adds;
    QRectF m_band;
};

} // namespace

std::unique_ptr<Tool> newBandTool(CanvasState& state, const Pointer& press)
{
    return std::make_unique<BandTool>(state, press);
}

} // namespace clockmaker
