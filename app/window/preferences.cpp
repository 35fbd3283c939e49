#include "app/window/preferences.h"

#include "app/window/language.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/dialog.h"
#include "editor/kit/widgets/icons.h"

#include <QActionGroup>
#include <QApplication>
#include <QMenu>
#include <QSettings>
#include <QTranslator>

namespace clockmaker {
namespace {

constexpr QLatin1String themeSetting("appearance/theme");
constexpr QLatin1String typeSetting("appearance/type");
constexpr QLatin1String languageSetting("appearance/language");
constexpr QLatin1String asTheDesktop("desktop");

/// Qt 6.4 has no API for a dark desktop, and exposes its colours only if the application sets none.
bool desktopIsDark()
{
    const QPalette ours = QApplication::palette();
    QApplication::setPalette(QPalette());
    const QPalette desktop = QApplication::palette();
    QApplication::setPalette(ours);
    return desktop.window().color().lightness() < desktop.windowText().color().lightness();
}

void applyChosenTheme()
{
    const QSettings settings;
    const QString choice = settings.value(themeSetting).toString();
    const bool dark = choice == u"dark" || (choice != u"light" && desktopIsDark());
    Theme theme = dark ? Theme::dark() : Theme::light();
    theme.scale = std::clamp(settings.value(typeSetting, 100).toInt(), 100, 200) / 100.0;
    applyTheme(theme);
}

struct PreferenceChoice {
    QString value;
    QString text;
};

/// The first choice is the default. A new choice is stored before `chosen` is called.
void fillChoiceMenu(QMenu* menu, QLatin1String setting, const QList<PreferenceChoice>& choices,
                    const std::function<void()>& chosen)
{
    auto* group = new QActionGroup(menu);
    const QString present = QSettings().value(setting, choices.first().value).toString();
    for (const PreferenceChoice& choice : choices) {
        QAction* action = menu->addAction(choice.text, menu, [setting, chosen, value = choice.value] {
            QSettings().setValue(setting, value);
            chosen();
        });
        action->setCheckable(true);
        action->setChecked(choice.value == present);
        group->addAction(action);
    }
}

} // namespace

Preferences::Preferences(QWidget* window) : QObject(window), m_window(window), m_languageAtStart(language())
{
    applyChosenTheme();
    window->installEventFilter(this);
}

QString Preferences::language()
{
    return QSettings().value(languageSetting, asTheDesktop).toString();
}

void Preferences::addMenusTo(QMenu* menu)
{
    fillChoiceMenu(menu->addMenu(themedIcon("contrast"), tr("Theme")), themeSetting,
                   {{asTheDesktop, tr("As the desktop")}, {"light", tr("Light")}, {"dark", tr("Dark")}},
                   applyChosenTheme);
    fillChoiceMenu(
        menu->addMenu(themedIcon("type"), tr("Type size")), typeSetting,
        {{"100", tr("Normal")}, {"115", tr("Large")}, {"130", tr("Larger")}, {"150", tr("Largest")}},
        applyChosenTheme);

    QList<PreferenceChoice> languages{{asTheDesktop, tr("As the desktop")}};
    for (const Language& each : allLanguages()) {
        //: %1 is a language, in its own words
        languages << PreferenceChoice{
            each.code, each.code == u"en" ? each.name : tr("%1 (model-translated)").arg(each.name)};
    }
    fillChoiceMenu(menu->addMenu(themedIcon("globe"), tr("Language")), languageSetting, languages,
                   [this] { offerRestart(); });
}

bool Preferences::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() == QEvent::ThemeChange)
        QMetaObject::invokeMethod(this, applyChosenTheme, Qt::QueuedConnection);
    return false;
}

void Preferences::offerRestart()
{
    const QString next = spokenLanguage(language());
    if (next == spokenLanguage(m_languageAtStart) &&
        writtenLocale(language()) == writtenLocale(m_languageAtStart))
        return;

    // Whoever changes the language may be unable to read the current one.
    QTranslator catalogue;
    const bool loaded = catalogue.load(":/translations/clockmaker_" + next);
    const auto inNext = [&](const char* source) {
        const QString words = loaded ? catalogue.translate(metaObject()->className(), source) : QString();
        return words.isEmpty() ? QString::fromUtf8(source) : words;
    };
    if (confirm(m_window, {.title = inNext(QT_TR_NOOP("Language")),
                           .text = inNext(QT_TR_NOOP("The language changes when Clockmaker next starts. If "
                                                     "you restart now, your project opens again.")),
                           .yes = inNext(QT_TR_NOOP("Restart now")),
                           .no = inNext(QT_TR_NOOP("Later"))}))
        emit restartWanted();
}

} // namespace clockmaker
