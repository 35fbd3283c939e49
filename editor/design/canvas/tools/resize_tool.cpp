#include "editor/design/canvas/tools/resize_tool.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

constexpr QSize smallestAnnotation(96, 40);

} // namespace

ResizeTool::ResizeTool(Stage& stage, ItemId annotation, const Pointer& press)
    : m_stage(stage), m_annotation(annotation),
      m_area(findById(stage.diagram().flow().annotations, annotation)->area),
      m_grip(QRectF(m_area).bottomRight() - press.inDiagram)
{
    stage.select({}, {}, {annotation});
}

void ResizeTool::drag(const Pointer& pointer)
{
    const QPoint size = m_stage.snapped(pointer.inDiagram + m_grip) - m_area.topLeft();
    m_area.setSize(QSize(size.x(), size.y()).expandedTo(smallestAnnotation));
    m_stage.diagram().moveAnnotation(m_annotation, m_area);
}

void ResizeTool::finish(const Pointer& /*pointer*/)
{
    m_stage.document().edit(Tr::tr("Resize"), [this](Design& design) {
        findById(findById(design.flows, m_stage.flow())->annotations, m_annotation)->area = m_area;
    });
}

} // namespace clockmaker
