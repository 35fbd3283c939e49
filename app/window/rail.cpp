#include "app/window/rail.h"

#include "core/render/theme/painting.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/layout.h"

#include <QMenu>
#include <QPainter>
#include <QToolButton>

namespace clockmaker {
namespace {

class RailButton : public QToolButton {
public:
    /// With a label if the action is checkable.
    RailButton(QAction* action, int iconPixels, int tallness) : m_iconPixels(iconPixels), m_tallness(tallness)
    {
        setDefaultAction(action);
        setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        setCursor(Qt::PointingHandCursor);
    }

    QSize sizeHint() const override
    {
        const Theme& theme = currentTheme();
        const int label = isCheckable() ? textWidth(text(), theme.font(TextRole::Small)) + Theme::gap : 0;
        return {std::max(theme.scaled(68), label), theme.scaled(m_tallness)};
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override
    {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        QColor ink = theme.railText;
        if (isChecked() || underMouse())
            painter.fillRect(rect(), theme.railActive);
        else
            ink.setAlphaF(0.82F);
        if (isChecked())
            painter.fillRect(0, height() / 6, 3, height() * 2 / 5, theme.railMark);
        if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange))
            paintBox(painter, rect().adjusted(2, 2, -2, -2), Theme::controlRadius, {}, theme.railMark);

        QRect picture(0, 0, theme.scaled(m_iconPixels), theme.scaled(m_iconPixels));
        picture.moveCenter(rect().center() - QPoint(0, isCheckable() ? theme.scaled(9) : 0));
        paintIcon(painter, icon().name(), picture, ink);
        if (isCheckable())
            paintLine(painter, QRect(0, picture.bottom() + Theme::smallGap, width(), theme.scaled(18)),
                      text(), theme.font(TextRole::Small), ink, Qt::AlignHCenter);
    }

private:
    int m_iconPixels;
    int m_tallness;
};

} // namespace

Rail::Rail(QAction* home, QAction* help, QMenu* menu, QWidget* parent)
    : Surface(&Theme::rail, {}, parent), m_modes(vbox({}, Theme::smallGap))
{
    auto* showMenu = new QAction(themedIcon("menu"), tr("Menu"), this);
    showMenu->setShortcut(Qt::Key_F10);
    auto* menuButton = new RailButton(showMenu, 18, 40);
    connect(showMenu, &QAction::triggered, this, [menu, menuButton] {
        menu->popup(menuButton->mapToGlobal(menuButton->rect().bottomRight()) -
                    QPoint(0, menu->sizeHint().height()));
    });

    setLayout(vbox({new RailButton(home, 28, 48), Space{12}, m_modes, Stretch{}, new RailButton(help, 18, 40),
                    menuButton},
                   0, {0, 0, 0, Theme::gap}));
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
}

void Rail::setModes(const QList<QAction*>& modes)
{
    clearLayout(m_modes);
    for (QAction* mode : modes)
        m_modes->addWidget(new RailButton(mode, 21, 58));
}

} // namespace clockmaker
