#pragma once

#include "editor/design/canvas/stage.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {

/// Drags the bottom right corner of a note or group.
class ResizeTool : public Tool {
public:
    ResizeTool(Stage& stage, ItemId annotation, const Pointer& press);

    void drag(const Pointer& pointer) override;
    void finish(const Pointer& pointer) override;
    void cancel() override { m_stage.refresh(); }

private:
    Stage& m_stage;
    ItemId m_annotation;
    QRect m_area;
    QPointF m_grip; ///< From the pointer to the corner.
};

} // namespace clockmaker
