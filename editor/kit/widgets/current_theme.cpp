#include "editor/kit/widgets/current_theme.h"

#include "editor/kit/widgets/theme_style.h"

#include <QApplication>
#include <QPointer>
#include <QToolTip>
#include <QWidget>

namespace clockmaker {
namespace {

class ThemeFollower : public QObject {
public:
    ThemeFollower(QWidget* widget, std::function<void(const Theme&)> restyle)
        : QObject(widget), m_restyle(std::move(restyle))
    {
        m_restyle(currentTheme());
        widget->installEventFilter(this);
    }

    bool eventFilter(QObject* /*watched*/, QEvent* event) override
    {
        if (event->type() == QEvent::StyleChange)
            m_restyle(currentTheme());
        return false;
    }

private:
    std::function<void(const Theme&)> m_restyle;
};

} // namespace

void applyTheme(const Theme& theme)
{
    auto* style = qobject_cast<ThemeStyle*>(QApplication::style());
    if (style && style->theme() == theme)
        return;
    if (style) {
        style->setTheme(theme);
    } else {
        style = new ThemeStyle(theme);
        QApplication::setStyle(style);
    }
    QApplication::setPalette(style->standardPalette());
    QApplication::setFont(theme.font());
    QToolTip::setPalette(style->standardPalette());
    QToolTip::setFont(theme.font(TextRole::Secondary));

    // A widget may react by rebuilding its children.
    const QWidgetList all = QApplication::allWidgets();
    for (const QPointer<QWidget>& widget : QList<QPointer<QWidget>>(all.cbegin(), all.cend())) {
        QEvent change(QEvent::StyleChange);
        if (widget)
            QApplication::sendEvent(widget, &change);
    }
}

const Theme& currentTheme()
{
    static const Theme unapplied = Theme::light();
    if (!qobject_cast<QApplication*>(QCoreApplication::instance()))
        return unapplied;
    const auto* style = qobject_cast<const ThemeStyle*>(QApplication::style());
    return style ? style->theme() : unapplied;
}

void followTheme(QWidget* widget, std::function<void(const Theme&)> restyle)
{
    new ThemeFollower(widget, std::move(restyle));
}

QWidget* withScaledWidth(QWidget* widget, int pixels)
{
    followTheme(widget,
                [widget, pixels](const Theme& theme) { widget->setFixedWidth(theme.scaled(pixels)); });
    return widget;
}

} // namespace clockmaker
