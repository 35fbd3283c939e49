#pragma once

#include "editor/design/canvas/tools/tool.h"
#include "editor/design/canvas/viewport.h"

namespace clockmaker {

/// Slides the view.
class PanTool : public Tool {
public:
    PanTool(Viewport& viewport, const Pointer& press)
        : m_viewport(viewport), m_press(press.inWidget), m_last(press.inWidget)
    {}

    void drag(const Pointer& pointer) override
    {
        m_viewport.scrollBy(std::exchange(m_last, pointer.inWidget) - pointer.inWidget);
    }
    void cancel() override { m_viewport.scrollBy(m_last - m_press); }
    bool scrollsAtEdge() const override { return false; }

private:
    Viewport& m_viewport;
    QPointF m_press;
    QPointF m_last;
};

} // namespace clockmaker
