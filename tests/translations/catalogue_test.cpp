#include "app/window/language.h"
#include "core/base/nouns.h"
#include "core/wording/grammar.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QAction>
#include <QFile>
#include <QRegularExpression>
#include <QTranslator>
#include <QXmlStreamReader>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

struct CatalogueEntry {
    QByteArray context;
    QString source;
    QByteArray disambiguation;
    QStringList forms; ///< One, or the singular and the plural.
};

/// The finished entries, as the translator wrote them.
QList<CatalogueEntry> entriesOf(const QString& language)
{
    QFile file(CLOCKMAKER_SOURCE_DIR "/translations/clockmaker_" + language + ".ts");
    if (!file.open(QIODevice::ReadOnly))
        return {};
    QList<CatalogueEntry> entries;
    QByteArray context;
    bool isPlural = false;
    for (QXmlStreamReader xml(&file); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        const QString element = xml.name().toString();
        if (element == u"name")
            context = xml.readElementText().toUtf8();
        else if (element == u"message")
            isPlural = xml.attributes().hasAttribute("numerus");
        else if (element == u"source")
            entries << CatalogueEntry{context, xml.readElementText(), {}, {}};
        else if (element == u"comment")
            entries.last().disambiguation = xml.readElementText().toUtf8();
        else if (element == u"translation" && xml.attributes().hasAttribute("type"))
            xml.skipCurrentElement();
        else if (element == (isPlural ? u"numerusform" : u"translation"))
            entries.last().forms << xml.readElementText();
    }
    entries.removeIf([](const CatalogueEntry& entry) { return entry.forms.isEmpty(); });
    return entries;
}

/// Whether it has the signs of a regular expression or of a rewrite rule, or is the dash that turns one off.
bool isPattern(const QString& text)
{
    static const QRegularExpression signs(
        R"(^-$|^\^|\$$|\$\d| => |\(\?|\[[\^\[]|\.[*+]|\\[bdswS]|\([^()]*\|[^()]*\))");
    return text.contains(signs);
}

/// A language that has a catalogue, but no rules of grammar.
class SpanishCatalogue : public QTranslator {
public:
    bool isEmpty() const override { return false; }
    QString translate(const char* /*context*/, const char* source, const char* /*comment*/,
                      int /*n*/) const override
    {
        return QHash<QString, QString>{{"en", "es"}, {"%1’s %2", "%2 de %1"}}.value(source);
    }
};

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { installNeutralLanguage(); }

    void theProgramCarriesEveryTranslation()
    {
        for (const Language& language : allLanguages()) {
            installLanguage(language.code);
            const QList<CatalogueEntry> entries = entriesOf(language.code);
            QVERIFY(!entries.isEmpty());
            for (const CatalogueEntry& entry : entries) {
                int count = 1;
                for (QString form : entry.forms) {
                    const QString figure = QString::number(count);
                    QCOMPARE(QCoreApplication::translate(entry.context, entry.source.toUtf8(),
                                                         entry.disambiguation, count++),
                             form.replace("%n", figure).replace("%Ln", figure));
                }
            }
        }
    }

    void theCataloguesHoldOnlyWordsAndPhrases()
    {
        for (const char* pattern :
             {"^(the|an?) ", "[^sui]s$", "is (.+) => are $1", "(?i)die", " (on|to)", "-"})
            QVERIFY2(isPattern(pattern), pattern);
        for (const Language& language : allLanguages()) {
            for (const CatalogueEntry& entry : entriesOf(language.code)) {
                for (const QString& text : entry.forms + QStringList{entry.source})
                    QVERIFY2(!isPattern(text), qPrintable(text));
            }
        }
    }

    void eachCatalogueNamesItsOwnLanguage()
    {
        for (const Language& language : allLanguages()) {
            installLanguage(language.code);
            QCOMPARE(QCoreApplication::translate("clockmaker::Tr", "en", "the code of this language"),
                     language.code);
        }
    }

    void aLanguageWithoutRulesLeavesTitlesAsTheyAre()
    {
        SpanishCatalogue spanish;
        QCoreApplication::installTranslator(&spanish);
        QCOMPARE(grammar().definite("enviado"), "enviado");
        QCOMPARE(grammar().midSentence("Moral alta"), "Moral alta");
        QCOMPARE(grammar().denied("a caballo"), "");
        QCOMPARE(grammar().possessed("Pedro", "corte"), "corte de Pedro");
    }

    void theWindowSpeaksTheLanguage_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("addPart");
        QTest::addColumn<QString>("addVariable");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("name");
        QTest::newRow("German") << "de" << "Teil hinzufügen" << "Variable hinzufügen" << "Größe" << "größe";
        QTest::newRow("French") << "fr" << "Ajouter" << "Ajouter une variable" << "Élan" << "élan";
    }

    void theWindowSpeaksTheLanguage()
    {
        QFETCH(QString, language);
        QFETCH(QString, addPart);
        QFETCH(QString, addVariable);
        QFETCH(QString, typed);
        QFETCH(QString, name);
        installLanguage(language);
        WindowDriver user(exampleDesign("first-steps"));
        QVERIFY(!user.find("Add a part"));
        user.click(addPart);
        user.click(addVariable);
        user.type(typed + u'\n');
        QCOMPARE(user.design().variables.last().name, name);
    }

    void noShortcutIsLostInTranslation()
    {
        const auto shortcutsIn = [](const QString& language) {
            installLanguage(language);
            WindowDriver user(exampleDesign("first-steps"));
            QStringList keys;
            for (const QAction* action : user.window().findChildren<QAction*>())
                keys << action->shortcut().toString(QKeySequence::PortableText);
            return keys;
        };
        const QStringList english = shortcutsIn("en");
        QVERIFY(english.contains("Ctrl+Shift+M"));
        QCOMPARE(shortcutsIn("de"), english);
        QCOMPARE(shortcutsIn("fr"), english);
    }

    void onlyGermanNounsKeepTheirCapitals()
    {
        installLanguage("de");
        QCOMPARE(nounInSentence("Monat"), "Monat");
        installLanguage("fr");
        QCOMPARE(nounInSentence("Mois"), "mois");
        installLanguage("en");
        QCOMPARE(nounInSentence("Month"), "month");
    }
};

CLOCKMAKER_TEST(CatalogueTest)
#include "catalogue_test.moc"
