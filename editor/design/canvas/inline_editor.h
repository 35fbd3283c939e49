#pragma once

#include "editor/design/canvas/text_field.h"

#include <QPlainTextEdit>

namespace clockmaker {

/// An editor placed over a field of the canvas. Enter or losing focus keeps the text, and Escape discards it.
/// Tab moves to the step's next field, and Ctrl+Enter to a new row.
class InlineEditor : public QPlainTextEdit {
    Q_OBJECT

public:
    InlineEditor(CanvasState& state, QWidget* canvas);

    void open(const TextField& field);
    /// Does nothing unless it is open.
    void commit();
    /// Adds a step as addStepOn() does, and opens its title if the canvas is on show.
    void openNewStep(StepKind kind, const std::optional<JumpSlot>& from, std::optional<QPoint> corner = {});
    /// Adds a row to the selected step, and opens its first field.
    void openNewRow();

protected:
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void dismiss();
    void followField();
    void goOn(int direction);

    CanvasState& m_state;
    std::optional<TextField> m_field;
    FlowId m_flow; ///< The flow that the field is in.
};

} // namespace clockmaker
