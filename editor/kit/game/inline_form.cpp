#include "editor/kit/game/inline_form.h"

#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/inline_message.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/surface.h"

#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>
#include <QVBoxLayout>

namespace clockmaker {

InlineForm::InlineForm(QWidget* parent)
    : Card(parent), m_title(paragraph({}, TextRole::PanelTitle)), m_lines(paragraph({})),
      m_linesArea(scrolling(m_lines)), m_fields(new ValueForm(3)), m_refusal(new InlineMessage),
      m_submit(new Button(QString())), m_cancel(new Button(tr("Cancel"), Button::Look::Flat))
{
    setTone(Tone::Accent);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
    m_submit->setTone(Tone::Accent);
    m_submit->setKeyCap(tr("Enter"));
    m_cancel->setKeyCap(tr("Esc"));
    auto* heading = new QHBoxLayout;
    heading->addWidget(m_title, 1);
    heading->addWidget(m_submit);
    heading->addWidget(m_cancel);
    column()->addLayout(heading);
    m_lines->setAlignment(Qt::AlignTop);
    column()->addWidget(m_linesArea);
    column()->addWidget(m_fields);
    column()->addWidget(m_refusal);
    connect(m_submit, &Button::clicked, this, &InlineForm::submit);
    connect(m_cancel, &Button::clicked, this, &InlineForm::dismiss);
    hide();
}

void InlineForm::ask(const QString& title, const QList<FormField>& fields, const QString& verb, Accept accept)
{
    m_before = window()->focusWidget();
    m_title->setText(title);
    list({});
    m_fields->setFields(fields);
    m_fields->setVisible(!fields.isEmpty());
    m_submit->setText(verb);
    m_refusal->clear();
    m_accept = std::move(accept);
    show();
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
    m_fields->focusFirst();
}

void InlineForm::dismiss()
{
    if (isHidden())
        return;
    hide();
    emit closed(m_before);
}

void InlineForm::keyPressEvent(QKeyEvent* event)
{
    // Every other key stops here too, so that none of them plays the game behind the form.
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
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
    // Put away first, as accepting may ask something further.
    const Accept accept = m_accept;
    QWidget* focused = focusWidget();
    dismiss();
    if (const Failure failure = accept(m_fields->values())) {
        m_refusal->showMessage(failure->message);
        show();
        if (focused)
            focused->setFocus();
    }
}

} // namespace clockmaker
