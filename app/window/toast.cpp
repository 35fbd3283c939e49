#include "app/window/toast.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"

#include <QAccessible>
#include <QPainter>

namespace clockmaker {
namespace {

constexpr QMargins toastPadding(Theme::gutter, 10, Theme::gutter, 10);

} // namespace

Toast::Toast(QWidget* parent) : QWidget(parent)
{
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout(this, &QWidget::hide);
    hide();
}

void Toast::showMessage(const QString& text)
{
    constexpr int longest = 600;
    constexpr int glanceMilliseconds = 3000;
    constexpr int millisecondsPerLetter = 60;
    if (text.isEmpty()) {
        hide();
        return;
    }
    const Theme& theme = currentTheme();
    m_text = text.size() > longest ? text.left(longest) + u'…' : text;
    const QRect words =
        QFontMetrics(theme.font()).boundingRect({0, 0, theme.scaled(520), 0}, Qt::TextWordWrap, m_text);
    resize(words.size().grownBy(toastPadding) + QSize(2, 0));
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - theme.scaled(72));
    raise();
    show();
    update();
    m_timer.start(glanceMilliseconds + millisecondsPerLetter * static_cast<int>(m_text.size()));

    setAccessibleName(m_text);
    QAccessibleEvent alert(this, QAccessible::Alert);
    QAccessible::updateAccessibility(&alert);
}

void Toast::paintEvent(QPaintEvent* /*event*/)
{
    const Theme& theme = currentTheme();
    QPainter painter(this);
    paintBox(painter, rect(), Theme::cardRadius, theme.text);
    painter.setFont(theme.font());
    painter.setPen(theme.panel);
    painter.drawText(rect().marginsRemoved(toastPadding), Qt::TextWordWrap, m_text);
}

void Toast::mousePressEvent(QMouseEvent* /*event*/)
{
    hide();
}

} // namespace clockmaker
