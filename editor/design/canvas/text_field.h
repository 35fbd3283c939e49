#pragma once

#include "editor/design/canvas/canvas_state.h"
#include "editor/design/canvas/hit.h"

namespace clockmaker {

/// Something on the canvas that can be typed in place.
struct TextField {
    enum class Kind { Title, StepText, Dice, Faces, Label, RowText, Condition, Destination, Annotation };

    Kind kind = Kind::Title;
    JumpSlot slot; ///< Its step and row, and for a destination its jump.
    ItemId annotation;

    bool isParagraph() const
    {
        return kind == Kind::StepText || kind == Kind::RowText || kind == Kind::Annotation;
    }
    bool operator==(const TextField&) const = default;
};

/// The field whose text is shown at a point.
std::optional<TextField> fieldAt(const Hit& hit, QPointF point);
/// The main field of what is selected.
std::optional<TextField> fieldOfSelection(const CanvasState& state);
/// The fields of a step in the order that Tab visits them.
QList<TextField> fieldsOf(const CanvasState& state, StepId step);

/// What to type there, in a few words.
QString promptFor(const TextField& field);
/// In the diagram's coordinates. Returns null when the field is gone.
QRectF areaOf(const CanvasState& state, const TextField& field);
QString readField(const CanvasState& state, const TextField& field);
/// If a destination names no step, it changes nothing and tells the user.
void writeField(Document& document, FlowId flow, const TextField& field, const QString& text);

} // namespace clockmaker
