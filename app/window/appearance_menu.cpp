#include "app/window/appearance_menu.h"

#include "core/base/tr.h"
#include "editor/widgets/icons.h"

#include <QActionGroup>
#include <QApplication>
#include <QSettings>

namespace clockmaker {
namespace {

constexpr QLatin1String themeSetting("appearance/theme");
constexpr QLatin1String typeSetting("appearance/type");

bool desktopIsDark()
{
    // Asked once, before the first theme has replaced the desktop's palette.
    static const bool dark = QApplication::palette().window().color().lightness() <
                             QApplication::palette().windowText().color().lightness();
    return dark;
}

struct AppearanceChoice {
    QString value;
    QString text;
};

/// The first choice holds until another is made.
QMenu* newChoiceMenu(const QString& title, QLatin1String setting, const QList<AppearanceChoice>& choices,
                     QWidget* parent)
{
    auto* menu = new QMenu(title, parent);
    auto* group = new QActionGroup(menu);
    const QString present = QSettings().value(setting, choices.first().value).toString();
    for (const AppearanceChoice& choice : choices) {
        QAction* action = menu->addAction(choice.text, menu, [setting, value = choice.value] {
            QSettings().setValue(setting, value);
            applyChosenTheme();
        });
        action->setCheckable(true);
        action->setChecked(choice.value == present);
        group->addAction(action);
    }
    return menu;
}

} // namespace

void applyChosenTheme()
{
    const QSettings settings;
    const QString choice = settings.value(themeSetting).toString();
    const bool dark = (desktopIsDark() && choice != "light") || choice == "dark";
    Theme theme = dark ? Theme::dark() : Theme::light();
    theme.scale = std::clamp(settings.value(typeSetting, 100).toInt(), 100, 200) / 100.0;
    applyTheme(theme);
}

QMenu* newThemeMenu(QWidget* parent)
{
    QMenu* menu = newChoiceMenu(
        Tr::tr("Theme"), themeSetting,
        {{"desktop", Tr::tr("As the desktop")}, {"light", Tr::tr("Light")}, {"dark", Tr::tr("Dark")}},
        parent);
    menu->setIcon(themedIcon("contrast"));
    return menu;
}

QMenu* newTypeSizeMenu(QWidget* parent)
{
    QMenu* menu = newChoiceMenu(Tr::tr("Type size"), typeSetting,
                                {{"100", Tr::tr("Normal")},
                                 {"115", Tr::tr("Large")},
                                 {"130", Tr::tr("Larger")},
                                 {"150", Tr::tr("Largest")}},
                                parent);
    menu->setIcon(themedIcon("type"));
    return menu;
}

} // namespace clockmaker
