#include "core/model/lookup.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/tools/tool.h"
#include "editor/kit/widgets/current_theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

constexpr qreal guideReach = 6;

template <class IdType>
void toggleIn(QList<IdType>& ids, IdType id)
{
    if (id && !ids.removeOne(id))
        ids << id;
}

class MoveTool : public Tool {
public:
    MoveTool(CanvasState& state, const Hit& hit, const Pointer& press)
        : m_state(state), m_press(press.inDiagram), m_step(hit.box ? hit.box->step->id : StepId()),
          m_row(hit.line ? hit.line->slot.row : RowId()), m_annotation(hit.annotation),
          m_toggles(press.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier)),
          m_held(hit.box ? hit.box->area : findById(state.diagram().flow().annotations, m_annotation)->area)
    {
        Selection chosen = m_toggles ? state.selection() : Selection();
        if (m_toggles ||
            !(state.marks().steps.contains(m_step) || state.marks().annotations.contains(m_annotation))) {
            toggleIn(chosen.steps, m_step);
            toggleIn(chosen.annotations, m_annotation);
            state.select(chosen.steps, {}, chosen.annotations);
        }
        m_movables = movableItemsOn(state);
    }

    void drag(const Pointer& pointer) override
    {
        const QPointF distance = pointer.inDiagram - m_press;
        m_guides.clear();
        const bool snaps = m_state.snaps() && !pointer.keys.testFlag(Qt::AltModifier);
        m_distance = snaps ? snappedDistance(distance) : distance.toPoint();

        StepCorners corners;
        for (const auto& [step, area] : m_movables.steps.asKeyValueRange())
            corners.insert(step, area.topLeft() + m_distance);
        m_state.diagram().moveBoxes(corners);
        for (const auto& [annotation, area] : m_movables.annotations.asKeyValueRange())
            m_state.diagram().moveAnnotation(annotation, area.translated(m_distance));
    }

    void finish(const Pointer& /*pointer*/) override
    {
        if (m_distance.isNull())
            cancel();
        else
            moveOn(m_state, m_movables, m_distance);
    }

    void click() override
    {
        if (!m_toggles)
            m_state.select({m_step}, m_row, {m_annotation});
    }

    void cancel() override
    {
        m_state.diagram().settle();
        m_state.refresh();
    }

    void paint(QPainter& painter) const override
    {
        painter.setPen(QPen(currentTheme().accent.ink, 0, Qt::DashLine));
        painter.drawLines(m_guides);
    }

private:
    QPoint snappedDistance(QPointF distance)
    {
        const Diagram& diagram = m_state.diagram();
        const QRectF free = m_held.translated(distance);
        QRectF place(m_state.snapped(free.topLeft()), free.size());
        const qreal reach = std::min(guideReach / m_state.viewport().zoom(), 2 * guideReach);
        QPointF nearest(reach, reach);
        std::optional<QPointF> inColumn;
        std::optional<QPointF> inRow;
        for (const int box : diagram.index().within(m_state.viewport().visible())) {
            if (m_movables.steps.contains(diagram.boxes()[box].content.step))
                continue;
            const QRectF& other = diagram.index()[box];
            if (const qreal off = std::abs(other.center().x() - free.center().x()); off < nearest.x()) {
                nearest.setX(off);
                place.moveLeft(other.center().x() - (place.width() / 2));
                inColumn = other.center();
            }
            if (const qreal off = std::abs(other.top() - free.top()); off < nearest.y()) {
                nearest.setY(off);
                place.moveTop(other.top());
                inRow = other.topLeft();
            }
        }
        if (inColumn)
            m_guides << QLineF(*inColumn, place.center());
        if (inRow)
            m_guides << QLineF(*inRow, place.topLeft());
        return (place.topLeft() - m_held.topLeft()).toPoint();
    }

    CanvasState& m_state;
    QPointF m_press;
    StepId m_step;
    RowId m_row;
    ItemId m_annotation;
    bool m_toggles;
    QRectF m_held;
    MovableItems m_movables;
    QPoint m_distance;
    QList<QLineF> m_guides;
};

} // namespace

std::unique_ptr<Tool> newMoveTool(CanvasState& state, const Hit& hit, const Pointer& press)
{
    return std::make_unique<MoveTool>(state, hit, press);
}

} // namespace clockmaker
