#include "editor/design/canvas/inline_editor.h"

#include "editor/design/canvas/flow_edits.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/plain_text.h"

#include <QKeyEvent>
#include <QTimer>

namespace clockmaker {

InlineEditor::InlineEditor(CanvasState& state, QWidget* canvas) : QPlainTextEdit(canvas), m_state(state)
{
    hide();
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(&state, &CanvasState::diagramChanged, this, &InlineEditor::followField);
    connect(&state.viewport(), &Viewport::changed, this, &InlineEditor::followField);
}

void InlineEditor::open(const TextField& field)
{
    commit();
    if (areaOf(m_state, field).isNull())
        return;
    if (field.slot.step) {
        m_state.select({field.slot.step}, field.slot.row);
        m_state.scrollIntoView(field.slot.step, field.slot.row);
    }
    m_field = field;
    m_flow = m_state.flow();
    setLineWrapMode(field.isParagraph() ? WidgetWidth : NoWrap);
    setPlaceholderText(promptFor(field));
    setAccessibleName(promptFor(field));
    setPlainText(readField(m_state, field));
    document()->setModified(false);
    followField();
    selectAll();
    show();
    raise();
    setFocus();
}

void InlineEditor::commit()
{
    const std::optional<TextField> field = m_field;
    dismiss();
    if (field && document()->isModified())
        writeField(m_state.document(), m_flow, *field, typedText(*document()));
}

void InlineEditor::openNewStep(StepKind kind, const std::optional<JumpSlot>& from,
                               std::optional<QPoint> corner)
{
    const StepId added = addStepOn(m_state, kind, from, corner);
    if (parentWidget()->isVisible())
        open({TextField::Kind::Title, {added}});
}

void InlineEditor::openNewRow()
{
    commit();
    const RowId row = addRowOn(m_state);
    for (const TextField& field : fieldsOf(m_state, m_state.selection().step())) {
        if (row && field.slot.row == row) {
            open(field);
            return;
        }
    }
}

bool InlineEditor::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Escape || isEnter(key)) {
            event->accept();
            return true;
        }
    }
    return QPlainTextEdit::event(event);
}

void InlineEditor::keyPressEvent(QKeyEvent* event)
{
    const bool enter = isEnter(event->key());
    if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_Tab || event->key() == Qt::Key_Backtab)
        goOn(event->key() == Qt::Key_Tab && !event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : -1);
    else if (enter && event->modifiers().testFlag(Qt::ControlModifier))
        openNewRow();
    else if (enter && event->modifiers().testFlag(Qt::ShiftModifier) && m_field && m_field->isParagraph())
        insertPlainText(QStringLiteral("\n"));
    else if (enter)
        commit();
    else
        QPlainTextEdit::keyPressEvent(event);
    event->accept();
}

void InlineEditor::focusOutEvent(QFocusEvent* event)
{
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason)
        commit();
}

void InlineEditor::dismiss()
{
    if (!std::exchange(m_field, std::nullopt))
        return;
    if (window()->focusWidget() == this)
        parentWidget()->setFocus();
    hide();
}

void InlineEditor::followField()
{
    if (m_field && m_flow != m_state.flow() && document()->isModified()) {
        // Not at once: it may be an undo that is showing the other flow, and no edit can be made during one.
        QTimer::singleShot(0, this, [this, flow = m_flow, field = *m_field, text = typedText(*document())] {
            writeField(m_state.document(), flow, field, text);
        });
    }
    const QRectF area = m_field ? areaOf(m_state, *m_field) : QRectF();
    if (area.isNull()) {
        dismiss();
        return;
    }
    const qreal zoom = std::max(m_state.viewport().zoom(), 1.0);
    QFont type = diagramFont(m_field->kind == TextField::Kind::Title ? TextRole::Strong : TextRole::Body);
    type.setPixelSize(qRound(type.pixelSize() * zoom));
    setFont(type);
    const QRect place(m_state.viewport().transform().map(area.topLeft()).toPoint(),
                      (area.size() * zoom).toSize());
    const int spare = place.height() - (2 * frameWidth()) - fontMetrics().height();
    document()->setDocumentMargin(m_field->isParagraph() ? Theme::smallGap
                                                         : std::clamp(spare / 2, 0, Theme::smallGap));
    setGeometry(place);
}

void InlineEditor::goOn(int direction)
{
    const std::optional<TextField> field = m_field;
    commit();
    const QList<TextField> fields = field ? fieldsOf(m_state, field->slot.step) : QList<TextField>();
    const qsizetype index = fields.isEmpty() ? -1 : fields.indexOf(*field);
    if (index >= 0 && index + direction >= 0 && index + direction < fields.size())
        open(fields[index + direction]);
}

} // namespace clockmaker
