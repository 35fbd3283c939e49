#include "editor/design/outline/flow_text_editor.h"

#include "core/base/tr.h"
#include "editor/kit/fields/forms/effect_form.h"
#include "editor/kit/fields/forms/exit_form.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/plain_text.h"

#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QVBoxLayout>

namespace clockmaker {
namespace {

void addEffectList(Form& form, const Binding<QList<Effect>>& effects)
{
    form.heading(Tr::tr("Effects"), {effectAddition(effects, Tr::tr("Add an effect"))});
    addEffects(form, effects);
}

/// The fields for the waits and effects of a line of the displayed flow. They are pickers, and edit the
/// document immediately. Null for a heading.
QWidget* newRuleFields(Document& document, const FlowTextLine& line)
{
    if (line.kind == FlowTextLine::Kind::Heading)
        return nullptr;
    const Binding<Step> step = bindStep(document, document.selection().flow, line.step);
    auto* fields = new QWidget;
    Form form(document, fields);
    if (line.kind == FlowTextLine::Kind::Paragraph) {
        addEffectList(form, step[&Step::effects]);
        return fields;
    }
    Form both = form.row();
    Form waits = both.column();
    const RowId row = exitRow(step.get(), line);
    addWaitFields(waits, row ? bindRow(step, row)[&Row::exit] : step[&Step::exit]);
    if (line.row) {
        Form effects = both.stretched(2).column();
        addEffectList(effects, bindRow(step, line.row)[&Row::effects]);
    }
    return fields;
}

} // namespace

FlowTextEditor::FlowTextEditor(Document& document, const Flow& flow, const FlowTextLine& line,
                               QWidget* parent)
    : Card(parent), m_fields(fieldsOf(flow, line))
{
    setTone(Tone::Accent);
    // A click between the fields, or on a button, must not reach the list and close the editor.
    setAttribute(Qt::WA_NoMousePropagation);
    setFocusPolicy(Qt::ClickFocus);
    auto* row = new QHBoxLayout;
    column()->addLayout(row);
    for (const FlowTextField& field : std::as_const(m_fields)) {
        QWidget* control = nullptr;
        if (field.isProse()) {
            auto* prose = new QPlainTextEdit(field.value);
            prose->setTabChangesFocus(true);
            prose->setFixedHeight(currentTheme().scaled(66));
            prose->moveCursor(QTextCursor::End);
            m_typed << [prose, old = field.value] {
                return prose->document()->isModified() ? typedText(*prose->document()) : old;
            };
            column()->addWidget(captioned(field.caption, prose));
            control = prose;
        } else {
            auto* edit = new QLineEdit(field.value);
            m_typed << [edit] { return edit->text(); };
            row->addWidget(captioned(field.caption, edit), field.stretch);
            control = edit;
        }
        control->installEventFilter(this);
        if (!focusProxy() || field.kind == FlowTextField::Kind::Title ||
            field.kind == FlowTextField::Kind::StepText)
            setFocusProxy(control);
    }
    if (QWidget* rules = newRuleFields(document, line))
        column()->addWidget(rules);
    column()->addWidget(new Label(tr("Enter keeps it. Escape leaves it as it was."), TextRole::Secondary));
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget* old, QWidget* now) {
        if (now && isAncestorOf(old) && !isAncestorOf(now) && now->window() == window())
            finish(true);
    });
}

void FlowTextEditor::open(const QRect& line)
{
    setGeometry(line);
    show();
    fitHeight();
    setFocus(Qt::ShortcutFocusReason);
}

void FlowTextEditor::finish(bool keep)
{
    if (std::exchange(m_finished, true))
        return;
    QList<FlowTextField> changed;
    for (qsizetype index = 0; index < m_fields.size(); ++index) {
        if (const QString typed = m_typed.at(index)(); typed != m_fields.at(index).value)
            changed.emplaceBack(m_fields.at(index)).value = typed;
    }
    if (isAncestorOf(QApplication::focusWidget()))
        parentWidget()->setFocus();
    hide();
    deleteLater();
    if (keep)
        emit finished(changed);
    else
        emit cancelled();
}

bool FlowTextEditor::event(QEvent* event)
{
    if (finishByKey(event))
        return true;
    const bool handled = Card::event(event);
    if (event->type() == QEvent::LayoutRequest)
        fitHeight();
    return handled;
}

bool FlowTextEditor::eventFilter(QObject* /*watched*/, QEvent* event)
{
    return finishByKey(event);
}

void FlowTextEditor::fitHeight()
{
    const int needed = hasHeightForWidth() ? heightForWidth(width()) : sizeHint().height();
    setGeometry(x(), std::max(0, std::min(y(), parentWidget()->height() - needed)), width(), needed);
}

bool FlowTextEditor::finishByKey(QEvent* event)
{
    if (event->type() != QEvent::KeyPress)
        return false;
    const auto* press = static_cast<QKeyEvent*>(event);
    const bool enter = (press->key() == Qt::Key_Return || press->key() == Qt::Key_Enter) &&
                       !press->modifiers().testFlag(Qt::ShiftModifier);
    if (!enter && press->key() != Qt::Key_Escape)
        return false;
    finish(enter);
    return true;
}

} // namespace clockmaker
