#include "editor/kit/widgets/mode_tabs.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/plain_text.h"

#include <QPainter>
#include <QToolButton>

namespace clockmaker {
namespace {

QFont modeTabFont(const Theme& theme, bool chosen)
{
    QFont font = theme.font(chosen ? TextRole::Strong : TextRole::Control);
    font.setPixelSize(theme.scaled(14));
    return font;
}

} // namespace

ModeTabs::ModeTabs(const QString& accessibleName, QWidget* parent) : QTabBar(parent)
{
    setAccessibleName(accessibleName);
    setExpanding(false);
    setDrawBase(false);
    setElideMode(Qt::ElideRight);
}

void ModeTabs::setTitles(const QStringList& titles)
{
    const QSignalBlocker quiet(this);
    while (count() > titles.size())
        removeTab(count() - 1);
    for (int index = 0; index < titles.size(); ++index) {
        if (index == count())
            addTab(QString());
        setTabText(index, plainMenuText(titles[index]));
        setTabToolTip(index, plainToolTip(titles[index]));
    }
}

QString ModeTabs::titleAt(int index) const
{
    return tabText(index).replace("&&", "&");
}

QSize ModeTabs::tabSizeHint(int index) const
{
    const Theme& theme = currentTheme();
    return {textWidth(titleAt(index), modeTabFont(theme, true)) + (3 * Theme::gap), theme.scaled(48)};
}

QSize ModeTabs::minimumTabSizeHint(int index) const
{
    return tabSizeHint(index).boundedTo({currentTheme().scaled(90), QWIDGETSIZE_MAX});
}

void ModeTabs::paintEvent(QPaintEvent* /*event*/)
{
    constexpr int underline = 3;
    const Theme& theme = currentTheme();
    QPainter painter(this);
    QRegion clear(rect());
    for (const QToolButton* scroller : findChildren<QToolButton*>()) {
        if (scroller->isVisible())
            clear -= scroller->geometry();
    }
    painter.setClipRegion(clear);
    for (int index = 0; index < count(); ++index) {
        const bool chosen = index == currentIndex();
        const QRect area = tabRect(index).adjusted(Theme::smallGap, 0, -Theme::smallGap, 0);
        if (chosen && hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
            paintBox(painter, area.adjusted(0, Theme::gap, 0, -Theme::gap), Theme::controlRadius, {},
                     theme.accent.ink, 2);
        paintLine(painter, area, titleAt(index), modeTabFont(theme, chosen),
                  chosen ? theme.accent.ink : theme.secondaryText, Qt::AlignHCenter);
        if (chosen)
            painter.fillRect(area.adjusted(0, area.height() - underline, 0, 0), theme.accent.ink);
    }
}

} // namespace clockmaker
