#include "app/window/language.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace clockmaker {

void installLanguage(QCoreApplication& application)
{
    // The translator that is installed last is asked first.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(&application);
        if (translator->load(locale, "clockmaker", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace clockmaker
