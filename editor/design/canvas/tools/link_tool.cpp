#include "core/base/tr.h"
#include "core/render/diagram/arrow_painting.h"
#include "core/render/theme/painting.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/inline_editor.h"
#include "editor/design/canvas/tools/tool.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr QSize ghostSize(160, 58);

class LinkTool : public Tool {
public:
    LinkTool(CanvasState& state, const Hit& hit, InlineEditor& editor)
        : m_state(state), m_from(hit), m_line(*hit.line), m_editor(editor)
    {
        if (hit.part == Hit::Part::Arrow || m_line.slot.branch != JumpSlot::Branch::Exit ||
            (m_line.link && standsApart(m_line)))
            state.selectJump(m_line.slot);
        else
            state.select({m_line.slot.step}, m_line.role == BoxLine::Role::Paragraph ? RowId() : m_line.row);
    }

    void drag(const Pointer& pointer) override
    {
        m_point = pointer.inDiagram;
        // What lies beyond the edge of the canvas is out of sight, and so is no target.
        m_isFarLeft = pointer.inWidget.x() < -2 * Theme::gutter;
        m_flow = canRunFlow() ? m_state.aimAtFlow(pointer.inWidget) : FlowId();
        m_over = m_flow || m_isFarLeft ? Hit() : hitAt(m_state, pointer.inWidget);
        m_target = {};
        if (!m_over.isOnBox())
            return;
        const DiagramBox& box = *m_over.box;
        const BoxLine* line = m_over.line;
        const bool toRow = line && line->role == BoxLine::Role::Row;
        // Dropping on the same row, or a line that is not a row, of the starting box makes no jump.
        if (&box == m_from.box && line && (!toRow || line->row == m_line.row))
            return;
        m_target = {box.step->id, toRow ? line->row : RowId()};
        m_targetArea = toRow ? box.shapeOf(*line).area.translated(box.area.topLeft()) : box.area;
    }

    void finish(const Pointer& pointer) override
    {
        JumpSlot slot = m_line.slot;
        if (pointer.keys.testFlag(Qt::ShiftModifier))
            slot.jump = JumpSlot::another;
        m_state.aimAtFlow({});
        if (m_flow)
            runFlowFrom(m_state, m_line, m_flow);
        else if (m_target.step)
            m_state.document().edit(Tr::tr("Link"),
                                    [&](Design& design) { link(design, m_state.flow(), slot, m_target); });
        else if (makesStep())
            m_editor.openNewStep(m_kind, slot, newStepArea().topLeft().toPoint());
    }

    void cancel() override { m_state.aimAtFlow({}); }
    /// The view stays still while the pointer is over the list of flows.
    bool scrollsAtEdge() const override { return !m_flow && !m_isFarLeft; }

    void click() override
    {
        if (m_from.part == Hit::Part::Chip && m_line.link->to.step)
            m_state.document().reveal({m_state.flow(), m_line.link->to.step, m_line.link->to.row});
    }

    void pressKey(int key) override
    {
        for (const StepKind kind : allStepKinds)
            m_kind = kindInfo(kind).shortcut == key ? kind : m_kind;
    }

    void paint(QPainter& painter) const override
    {
        const Theme& theme = currentTheme();
        const DiagramBox& box = *m_from.box;
        if (m_target.step) {
            paintBox(painter, m_targetArea.adjusted(-2, -2, 2, 2), Theme::controlRadius, {}, theme.accent.ink,
                     2);
        } else if (makesStep()) {
            const QRectF area = newStepArea();
            const Swatch swatch = theme.swatch(m_kind);
            paintBox(painter, area, Theme::cardRadius, swatch.tint, swatch.ink, 1, Qt::DashLine);
            paintLine(painter, area.toRect(), Tr::tr("New step: %1").arg(kindInfo(m_kind).title),
                      diagramFont(TextRole::Control), swatch.ink, Qt::AlignHCenter);
        }

        const int side = m_point.x() < box.area.center().x() ? -1 : 1;
        const QPointF port(side < 0 ? box.area.left() : box.area.right(),
                           box.area.top() + box.shapeOf(*m_from.line).portY);
        const qreal lane = port.x() + (side * Theme::gutter);
        QPolygonF way({port, {m_point.x(), port.y()}, m_point});
        if ((m_point.x() - lane) * side < 0) {
            const qreal turn = m_point.y() + (m_point.y() > port.y() ? -Theme::gutter : Theme::gutter);
            way = QPolygonF({port, {lane, port.y()}, {lane, turn}, {m_point.x(), turn}, m_point});
        }
        paintArrow(painter, way, QPen(theme.accent.ink, 2));
    }

private:
    QRectF newStepArea() const
    {
        const QRectF wanted(m_state.snapped(m_point - QPointF(ghostSize.width() / 2.0, 0)), ghostSize);
        return {m_state.diagram().index().freePlaceNear(wanted, 2 * Theme::gutter), ghostSize};
    }

    bool canRunFlow() const
    {
        return m_line.slot.branch == JumpSlot::Branch::Body ||
               (m_line.row && m_line.slot.branch == JumpSlot::Branch::Exit);
    }

    bool makesStep() const { return !m_over.isOnBox() && m_state.viewport().visible().contains(m_point); }

    CanvasState& m_state;
    Hit m_from;
    BoxLine m_line;
    InlineEditor& m_editor;
    StepKind m_kind = defaultStepKind;
    QPointF m_point;
    Hit m_over;
    FlowId m_flow;
    bool m_isFarLeft = false;
    Target m_target;
    QRectF m_targetArea;
};

} // namespace

std::unique_ptr<Tool> newLinkTool(CanvasState& state, const Hit& hit, InlineEditor& editor)
{
    return std::make_unique<LinkTool>(state, hit, editor);
}

} // namespace clockmaker
