#include "editor/kit/widgets/inline_message.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

#include <QAccessible>
#include <QPainter>

namespace clockmaker {

InlineMessage::InlineMessage(QWidget* parent)
    : QWidget(parent), m_row(hbox({}, Theme::gap, padding(Theme::gap + 2, Theme::gap))),
      m_glyph(new Glyph({})), m_label(paragraph({}))
{
    setLayout(m_row);
    addItems(m_row, {m_glyph, {m_label, 1}});
    hide();
}

QString InlineMessage::text() const
{
    return m_label->text();
}

void InlineMessage::showMessage(const QString& text, Tone tone)
{
    m_tone = tone;
    if (tone == Tone::Trouble || tone == Tone::Caution)
        m_glyph->setIcon("warning", tone);
    else
        m_glyph->setIcon(tone == Tone::Good ? "tick" : "info", tone);
    const bool isNews = !text.isEmpty() && text != m_label->text();
    m_label->setText(text);
    setVisible(!text.isEmpty());
    if (isNews) {
        QAccessibleEvent alert(m_label, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
    update();
}

void InlineMessage::addControl(QWidget* control)
{
    m_row->addWidget(control);
}

void InlineMessage::paintEvent(QPaintEvent* /*event*/)
{
    QPainter painter(this);
    paintBox(painter, rect(), Theme::controlRadius, currentTheme().swatch(m_tone).tint);
}

} // namespace clockmaker
