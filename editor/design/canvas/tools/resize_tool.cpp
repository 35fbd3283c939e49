
#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {
namespace {

constexpr QSize smallestAnnotation(96, 40);

class ResizeTool : public Tool {
public:
    ResizeTool(Stage& stage, ItemId annotation, const Pointer& press)
        : m_stage(stage), m_annotation(annotation),
          m_area(findById(stage.diagram().flow().annotations, annotation)->area),
          m_grip(QRectF(m_area).bottomRight() - press.inDiagram)
    {
        stage.select({}, {}, {annotation});
    }

    void drag(const Pointer& pointer) override
    {
        const QPoint size = m_stage.snapped(pointer.inDiagram + m_grip) - m_area.topLeft();
        m_area.setSize(QSize(size.x(), size.y()).expandedTo(smallestAnnotation));
        m_stage.diagram().moveAnnotation(m_annotation, m_area);
    }

    void finish(const Pointer& /*pointer*/) override
    {
        m_stage.document().edit(Tr::tr("Resize"), [this](Design& design) {
            findById(findById(design.flows, m_stage.flow())->annotations, m_annotation)->area = m_area;
        });
    }

    void cancel() override { m_stage.refresh(); }

private:
    Stage& m_stage;
    ItemId m_annotation;
    QRect m_area;
    QPointF m_grip; ///< From the pointer to the corner.
};

} // namespace

std::unique_ptr<Tool> newResizeTool(Stage& stage, ItemId annotation, const Pointer& press)
{
    return std::make_unique<ResizeTool>(stage, annotation, press);
}

} // namespace clockmaker
