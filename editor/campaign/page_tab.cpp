#include "editor/campaign/page_tab.h"

#include "editor/widgets/painting.h"
#include "editor/widgets/theme.h"

#include <QPainter>

namespace clockmaker::campaign {
namespace {

QFont tabFont(const Theme& theme, bool chosen)
{
    QFont font = theme.font(chosen ? TextRole::Strong : TextRole::Control);
    font.setPixelSize(theme.scaled(14));
    return font;
}

} // namespace

PageTab::PageTab(QString title, QWidget* parent) : QAbstractButton(parent), m_title(std::move(title))
{
    setAccessibleName(m_title);
    setCheckable(true);
    setAutoExclusive(true);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

QSize PageTab::sizeHint() const
{
    const Theme& theme = presentTheme();
    return {textWidth(m_title, tabFont(theme, true)) + (2 * Theme::gap), theme.scaled(48)};
}

QSize PageTab::minimumSizeHint() const
{
    return sizeHint().boundedTo({presentTheme().scaled(90), QWIDGETSIZE_MAX});
}

void PageTab::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int underline = 3;
    const Theme& theme = presentTheme();
    QPainter painter(this);
    if (hasFocus())
        paintBox(painter, rect().adjusted(0, Theme::gap, 0, -Theme::gap), Theme::controlRadius, {},
                 theme.accent.ink, 2);
    const QColor quiet = underMouse() ? theme.text : theme.secondaryText;
    paintLine(painter, rect(), m_title, tabFont(theme, isChecked()), isChecked() ? theme.accent.ink : quiet,
              Qt::AlignHCenter);
    if (isChecked())
        painter.fillRect(0, height() - underline, width(), underline, theme.accent.ink);
}

} // namespace clockmaker::campaign
