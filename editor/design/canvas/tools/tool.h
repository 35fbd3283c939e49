#pragma once

#include "editor/design/canvas/canvas_state.h"
#include "editor/design/canvas/hit.h"

class QPainter;

namespace clockmaker {

class InlineEditor;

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
    /// Called instead of finish() when there was no drag.
    virtual void click() {}
    /// Undoes the drag's preview.
    virtual void cancel() {}
    virtual void pressKey(int /*key*/) {}
    /// In the diagram's coordinates.
    virtual void paint(QPainter& /*painter*/) const {}
    /// Whether the view scrolls when the drag nears its edge.
    virtual bool scrollsAtEdge() const { return true; }
};

/// Selects what a rubber band touches; with Shift or Ctrl, as well as what was selected.
std::unique_ptr<Tool> newBandTool(CanvasState& state, const Pointer& press);
/// Selects a step, note or group, and drags the selection. It snaps into line with the boxes in view, and
/// otherwise to the grid, unless Alt is held.
std::unique_ptr<Tool> newMoveTool(CanvasState& state, const Hit& hit, const Pointer& press);
/// Drags the bottom right corner of a note or group.
std::unique_ptr<Tool> newResizeTool(CanvasState& state, ItemId annotation, const Pointer& press);
/// Drags a jump from a line to a step, to one of its rows, or to empty ground, where it makes a new step: a
/// Say, or the kind whose key was pressed on the way. With Shift at the drop it adds a jump and keeps the old
/// one. A click selects the row or arrow, or follows the chip. Dropped on a flow in the list of parts, the
/// line runs that flow.
std::unique_ptr<Tool> newLinkTool(CanvasState& state, const Hit& hit, InlineEditor& editor);

} // namespace clockmaker
