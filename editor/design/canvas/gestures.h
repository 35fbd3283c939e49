#pragma once

#include "editor/design/canvas/canvas_state.h"
#include "editor/design/canvas/hit.h"
#include "editor/design/canvas/tools/tool.h"

namespace clockmaker {

/// Picks the tool for each mouse press and drives its gesture, distinguishing a click from a drag and
/// scrolling at the edge of the view. Any outside change to the diagram ends the gesture.
class Gestures : public QObject {
    Q_OBJECT

public:
    Gestures(CanvasState& state, InlineEditor& editor);

    /// Null between gestures.
    Tool* tool() const { return m_tool.get(); }
    bool isDragging() const { return m_tool && m_dragging; }

    void press(QPointF position, Qt::KeyboardModifiers keys, bool pans);
    void move(QPointF position, Qt::KeyboardModifiers keys);
    void release(QPointF position, Qt::KeyboardModifiers keys);
    void cancel();

signals:
    void changed();

private:
    std::unique_ptr<Tool> toolFor(const Hit& hit);
    void scrollAtEdge();

    CanvasState& m_state;
    InlineEditor& m_editor;
    std::unique_ptr<Tool> m_tool;
    Pointer m_pointer;
    QPointF m_press;
    bool m_dragging = false;
    QTimer m_scrolling;
};

} // namespace clockmaker
