#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {
namespace {

constexpr QSize smallestAnnotation(96, 40);

class ResizeTool : public Tool {
public:
    ResizeTool(CanvasState& state, ItemId annotation, const Pointer& press)
        : m_state(state), m_annotation(annotation),
          m_area(findById(state.diagram().flow().annotations, annotation)->area),
          m_grip(QRectF(m_area).bottomRight() - press.inDiagram)
    {
        state.select({}, {}, {annotation});
    }

    void drag(const Pointer& pointer) override
    {
        const QPoint size = m_state.snapped(pointer.inDiagram + m_grip) - m_area.topLeft();
        m_area.setSize(QSize(size.x(), size.y()).expandedTo(smallestAnnotation));
        m_state.diagram().moveAnnotation(m_annotation, m_area);
    }

    void finish(const Pointer& /*pointer*/) override
    {
        m_state.document().edit(Tr::tr("Resize"), [this](Design& design) {
            findById(findById(design.flows, m_state.flow())->annotations, m_annotation)->area = m_area;
        });
    }

    void cancel() override { m_state.refresh(); }

private:
    CanvasState& m_state;
    ItemId m_annotation;
    QRect m_area;
    QPointF m_grip; ///< From the pointer to the corner.
};

} // namespace

std::unique_ptr<Tool> newResizeTool(CanvasState& state, ItemId annotation, const Pointer& press)
{
    return std::make_unique<ResizeTool>(state, annotation, press);
}

} // namespace clockmaker
