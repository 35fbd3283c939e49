#pragma once

#include "editor/design/canvas/stage.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {

/// Selects what a rubber band touches; with Shift or Ctrl, as well as what was selected.
class BandTool : public Tool {
public:
    BandTool(Stage& stage, const Pointer& press);

    void drag(const Pointer& pointer) override;
    void finish(const Pointer& pointer) override;
    void click() override;
    void paint(QPainter& painter) const override;

private:
    Stage& m_stage;
    QPointF m_press;
    bool m_adds;
    QRectF m_band;
};

} // namespace clockmaker
