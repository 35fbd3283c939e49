#pragma once

#include <QPointF>

class QPainter;

namespace clockmaker {

/// Where the mouse is, and which keys are held.
struct Pointer {
    QPointF inDiagram;
    QPointF inWidget;
    Qt::KeyboardModifiers keys;
};

/// One gesture, from a press of the mouse to its release. It changes the design only in finish().
class Tool {
public:
    virtual ~Tool() = default;

    /// Called only once the mouse has gone far enough for the press not to be a click.
    virtual void drag(const Pointer& pointer) = 0;
    virtual void finish(const Pointer& /*pointer*/) {}
    /// Takes the place of finish() when there was no drag.
    virtual void click() {}
    /// Puts back whatever the drag was showing.
    virtual void cancel() {}
    virtual void pressKey(int /*key*/) {}
    /// In the diagram's coordinates.
    virtual void paint(QPainter& /*painter*/) const {}
    /// Whether the view scrolls when the drag nears its edge.
    virtual bool scrollsAtEdge() const { return true; }
};

} // namespace clockmaker
