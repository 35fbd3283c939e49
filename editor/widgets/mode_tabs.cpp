#include "editor/widgets/mode_tabs.h"

#include "editor/widgets/painting.h"
#include "editor/widgets/theme.h"

#include <QPainter>

namespace clockmaker {
namespace {

QFont modeTabFont(const Theme& theme, bool chosen)
{
    QFont font = theme.font(chosen ? TextRole::Strong : TextRole::Control);
    font.setPixelSize(theme.scaled(14));
    return font;
}

} // namespace

ModeTabs::ModeTabs(QWidget* parent) : QTabBar(parent)
{
    setExpanding(false);
    setDrawBase(false);
}

QSize ModeTabs::tabSizeHint(int index) const
{
    const Theme& theme = presentTheme();
    return {textWidth(tabText(index), modeTabFont(theme, true)) + (3 * Theme::gap), theme.scaled(48)};
}

void ModeTabs::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int underline = 3;
    const Theme& theme = presentTheme();
    QPainter painter(this);
    for (int index = 0; index < count(); ++index) {
        const bool chosen = index == currentIndex();
        const QRect area = tabRect(index).adjusted(Theme::smallGap, 0, -Theme::smallGap, 0);
        if (chosen && hasFocus())
            paintBox(painter, area.adjusted(0, Theme::gap, 0, -Theme::gap), Theme::controlRadius,
                     theme.accent.tint);
        paintLine(painter, area, tabText(index), modeTabFont(theme, chosen),
                  chosen ? theme.accent.ink : theme.secondaryText, Qt::AlignHCenter);
        if (chosen)
            painter.fillRect(area.adjusted(0, area.height() - underline, 0, 0), theme.accent.ink);
    }
}

} // namespace clockmaker
