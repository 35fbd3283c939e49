#pragma once

#include "editor/design/canvas/hit.h"
#include "editor/design/canvas/stage.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {

/// Drags a jump from a line to a step, to one of its rows, or to empty ground, where it makes a new step: a
/// Say, or the kind whose key was pressed on the way. With Shift at the drop it adds a jump and keeps the old
/// one. A click selects the row or arrow, or follows the chip.
class LinkTool : public Tool {
public:
    /// `stepMade` is called after a drop has made a step.
    LinkTool(Stage& stage, const Hit& hit, std::function<void(StepId)> stepMade);

    void drag(const Pointer& pointer) override;
    void finish(const Pointer& pointer) override;
    void click() override;
    void pressKey(int key) override;
    void paint(QPainter& painter) const override;

private:
    QRectF newStepArea() const;
    bool makesStep() const;

    Stage& m_stage;
    Hit m_from;
    BoxLine m_line;
    std::function<void(StepId)> m_stepMade;
    StepKind m_kind = defaultStepKind;
    QPointF m_point;
    Hit m_over;
    Target m_target;
    QRectF m_targetArea;
};

} // namespace clockmaker
