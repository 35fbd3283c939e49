#pragma once

#include <QList>
#include <QLocale>

namespace clockmaker {

struct Language {
    QString code; ///< The suffix of its catalogue: "de".
    QString name; ///< In the language itself.
};

/// English, the language of the source, comes first.
QList<Language> allLanguages();

/// The code of the interface language: `wish` if it is supported, or else the desktop's first supported
/// language, or else English.
QString spokenLanguage(const QString& wish, const QLocale& desktop = QLocale::system());

/// The locale for numbers and dates: the desktop's, unless `wish` names a different language.
QLocale writtenLocale(const QString& wish, const QLocale& desktop = QLocale::system());

/// Installs the translations, including Qt's own, and sets the locale. Texts that already exist are not
/// updated, so call it first.
void installLanguage(const QString& wish, const QLocale& desktop = QLocale::system());

/// English, with the numbers of the C locale, whatever the desktop: for output that another program will
/// read.
void installNeutralLanguage();

} // namespace clockmaker
