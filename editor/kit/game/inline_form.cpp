#include "editor/kit/game/inline_form.h"

#include "editor/kit/fields/form.h"
#include "editor/kit/game/numbered_choice.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/surface.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

namespace clockmaker {

InlineForm::InlineForm(QWidget* parent)
    : Card(parent), m_title(paragraph({}, TextRole::PanelTitle)), m_lines(paragraph({})),
      m_linesArea(scrolling(m_lines)), m_fields(new QWidget), m_choice(new NumberedChoice),
      m_refusal(new InlineMessage), m_submit(newButton({}, this, &InlineForm::submit))
{
    setTone(Tone::Accent);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_submit->setTone(Tone::Accent);
    m_submit->setKeyCap(tr("Enter"));
    Button* cancel = newButton(tr("Cancel"), this, &InlineForm::dismiss, Button::Look::Flat);
    cancel->setKeyCap(tr("Esc"));
    m_lines->setAlignment(Qt::AlignTop);
    add({hbox({{m_title, 1}, m_submit, cancel}), m_linesArea, m_fields, m_choice, m_refusal});
    connect(m_choice, &NumberedChoice::chosen, this, &InlineForm::submit);
    hide();
}

void InlineForm::ask(const QString& title, const QList<FormField>& fields, const QString& verb, Accept accept)
{
    m_before = window()->focusWidget();
    m_title->setText(title);
    list({});
    m_values = Form(m_fields).inputs(fields, 3);
    m_fields->setVisible(!fields.isEmpty());
    m_choice->hide();
    m_submit->setText(verb);
    m_refusal->clear();
    m_accept = std::move(accept);
    show();
    takeKeys();
}

void InlineForm::choose(const QString& title, const scene::Form::Field& field, const QString& verb,
                        Accept accept)
{
    ask(title, {}, verb, std::move(accept));
    m_values = [this] { return QStringList{m_choice->value()}; };
    m_choice->present(field);
    m_choice->setAccessibleName(title);
    m_choice->show();
    takeKeys();
}

void InlineForm::list(const QStringList& lines)
{
    constexpr qsizetype mostInSight = 6;
    m_lines->setText(lines.join(u'\n'));
    // One more, for a line that wraps.
    const auto inSight = static_cast<int>(std::min(lines.size(), mostInSight)) + 1;
    m_linesArea->setFixedHeight(inSight * m_lines->fontMetrics().lineSpacing());
    m_linesArea->setVisible(!lines.isEmpty());
}

void InlineForm::takeKeys()
{
    m_submit->setFocus();
    if (!m_choice->isHidden())
        m_choice->setFocus();
    else if (m_fields->focusProxy())
        m_fields->setFocus(Qt::TabFocusReason);
}

void InlineForm::dismiss()
{
    if (isHidden())
        return;
    hide();
    emit closed(m_before);
}

bool InlineForm::event(QEvent* event)
{
    // A plain key is for the form, even if the page behind it has that key as a shortcut.
    if (event->type() != QEvent::ShortcutOverride || !isTypingKey(*static_cast<QKeyEvent*>(event)))
        return Card::event(event);
    event->accept();
    return true;
}

void InlineForm::keyPressEvent(QKeyEvent* event)
{
    // Every other key stops here too, so that none of them plays the game behind the form.
    if (isEnter(event->key()))
        submit();
    else if (event->key() == Qt::Key_Escape)
        dismiss();
    else if (event->key() == Qt::Key_PageDown)
        m_linesArea->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepAdd);
    else if (event->key() == Qt::Key_PageUp)
        m_linesArea->verticalScrollBar()->triggerAction(QScrollBar::SliderPageStepSub);
}

void InlineForm::submit()
{
    // Close the form first, as accepting may open it again.
    const Accept accept = m_accept;
    QWidget* focused = focusWidget();
    dismiss();
    if (const Failure failure = accept(m_values())) {
        m_refusal->showMessage(failure->message);
        show();
        if (focused)
            focused->setFocus();
    }
}

} // namespace clockmaker
