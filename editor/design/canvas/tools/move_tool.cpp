
#include "core/model/lookup.h"
#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/tools/tool.h"
#include "editor/kit/widgets/present_theme.h"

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
    MoveTool(Stage& stage, const Hit& hit, const Pointer& press)
        : m_stage(stage), m_press(press.inDiagram), m_annotation(hit.annotation),
          m_toggles(press.keys.testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier))
    {
        if (hit.box >= 0) {
            const DiagramBox& box = stage.diagram().boxes()[hit.box];
            m_step = box.content.step;
            m_row = hit.line < 0 ? RowId() : box.content.lines[hit.line].slot.row;
            m_held = box.area;
        } else {
            m_held = findById(stage.diagram().flow().annotations, m_annotation)->area;
        }
        Selection chosen = m_toggles ? stage.document().selection() : Selection();
        if (m_toggles ||
            !(stage.marks().steps.contains(m_step) || stage.marks().annotations.contains(m_annotation))) {
            toggleIn(chosen.steps, m_step);
            toggleIn(chosen.annotations, m_annotation);
            stage.select(chosen.steps, {}, chosen.annotations);
        }
        m_movables = movablesOn(stage);
    }

    void drag(const Pointer& pointer) override
    {
        const QPointF distance = pointer.inDiagram - m_press;
        m_guides.clear();
        const bool snaps = m_stage.snaps() && !pointer.keys.testFlag(Qt::AltModifier);
        m_distance = snaps ? snappedDistance(distance) : distance.toPoint();

        StepCorners corners;
        for (const auto& [step, area] : m_movables.steps.asKeyValueRange())
            corners.insert(step, area.topLeft() + m_distance);
        m_stage.diagram().moveBoxes(corners);
        for (const auto& [annotation, area] : m_movables.annotations.asKeyValueRange())
            m_stage.diagram().moveAnnotation(annotation, area.translated(m_distance));
    }

    void finish(const Pointer& /*pointer*/) override
    {
        if (m_distance.isNull())
            cancel();
        else
            moveOn(m_stage, m_movables, m_distance);
    }

    void click() override
    {
        if (!m_toggles)
            m_stage.select({m_step}, m_row, {m_annotation});
    }

    void cancel() override
    {
        m_stage.diagram().settle();
        m_stage.refresh();
    }

    void paint(QPainter& painter) const override
    {
        painter.setPen(QPen(presentTheme().accent.ink, 0, Qt::DashLine));
        painter.drawLines(m_guides);
    }

private:
    QPoint snappedDistance(QPointF distance)
    {
        const Diagram& diagram = m_stage.diagram();
        const QRectF free = m_held.translated(distance);
        QRectF place(m_stage.snapped(free.topLeft()), free.size());
        const qreal reach = std::min(guideReach / m_stage.viewport().zoom(), 2 * guideReach);
        QPointF nearest(reach, reach);
        std::optional<QPointF> inColumn;
        std::optional<QPointF> inRow;
        for (const int box : diagram.index().within(m_stage.viewport().visible())) {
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

    Stage& m_stage;
    QPointF m_press;
    StepId m_step;
    RowId m_row;
    ItemId m_annotation;
    bool m_toggles;
    Movables m_movables;
    QRectF m_held;
    QPoint m_distance;
    QList<QLineF> m_guides;
};

} // namespace

std::unique_ptr<Tool> newMoveTool(Stage& stage, const Hit& hit, const Pointer& press)
{
    return std::make_unique<MoveTool>(stage, hit, press);
}

} // namespace clockmaker
