#pragma once

#include "editor/design/canvas/canvas_state.h"

namespace clockmaker {

/// What lies under a point of a diagram. It is valid until the diagram shows something else.
struct Hit {
    enum class Part { Nothing, Header, Line, Chip, Port, Arrow, Band, Annotation, AnnotationCorner };

    Part part = Part::Nothing;
    const DiagramBox* box = nullptr; ///< For an arrow, the box that it leaves; for a band, its head.
    const BoxLine* line = nullptr;   ///< The line in that box.
    ItemId annotation;

    bool isOnBox() const { return box && part != Part::Arrow && part != Part::Band; }
    bool operator==(const Hit&) const = default;
};

/// `position` is in the widget. When zoomed out so far that lines are not painted, the whole box counts as
/// its header.
Hit hitAt(const CanvasState& state, QPointF position);

/// Whether the line is a tab that is shown, as it is while its row or its whole step is selected.
bool showsTab(const CanvasState& state, const BoxLine& line);
/// Whether a jump can leave from this line. A step's opening words have none.
bool canLink(const BoxLine& line);
/// Whether the line is selected by itself, since selecting its row would choose another.
bool standsApart(const BoxLine& line);

} // namespace clockmaker
