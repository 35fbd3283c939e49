#pragma once

#include "editor/design/canvas/flow_edits.h"
#include "editor/design/canvas/hit.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {

/// Selects a step, note or group, and drags the selection. It snaps into line with the boxes in sight, and
/// otherwise to the grid, unless Alt is held.
class MoveTool : public Tool {
public:
    MoveTool(Stage& stage, const Hit& hit, const Pointer& press);

    void drag(const Pointer& pointer) override;
    void finish(const Pointer& pointer) override;
    void click() override;
    void cancel() override;
    void paint(QPainter& painter) const override;

private:
    QPoint snappedDistance(QPointF distance);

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

} // namespace clockmaker
