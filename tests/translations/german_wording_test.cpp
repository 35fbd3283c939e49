#include "app/window/language.h"
#include "core/wording/wording.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const germanSkirmish = R"(clockmaker: 1
settings:
  - {name: zögern, type: yes/no}
variables:
  - {name: moral, title: Moral}
  - {name: verluste, title: Verluste}
  - {name: dunkel, type: yes/no}
  - {name: deckung, title: Der Feind ist in Deckung, type: yes/no}
  - {name: ziel, title: Er hat ein Ziel, type: yes/no}
  - {name: flucht, title: Der Feind flieht, type: yes/no}
  - {name: posten, title: Posten, type: männer}
sheets:
  - name: männer
    title: Truppe
    columns:
      - {name: verwundet, type: yes/no}
      - {name: gehandelt, title: Hat gehandelt, type: yes/no}
      - {name: rang, title: Rang}
clocks:
  - {name: zug}
)";

} // namespace

/// The German rules of grammar and the catalogue's phrases must fit each other.
class GermanWordingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installLanguage("de"); }
    void cleanupTestCase() { installNeutralLanguage(); }

    void aPlainConditionHasItsVerbLast_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        for (const auto& [rule, words] :
             {std::pair("dunkel", "wenn dunkel"),
              {"moral >= 3", "wenn Moral mindestens 3 ist"},
              {"not deckung", "wenn der Feind nicht in Deckung ist"},
              {"not ziel", "wenn er kein Ziel hat"},
              {"zögern", "wenn „Zögern“ aktiv ist"},
              {"turn = 3", "wenn es Zug 3 ist"},
              {"posten is none", "wenn Posten leer ist"},
              {"deckung or moral < verluste",
               "wenn der Feind in Deckung ist oder Moral kleiner als Verluste ist"},
              {"posten.verwundet and not posten.gehandelt",
               "wenn Posten verwundet ist und nicht gehandelt hat"},
              {"any(männer where rang > 2)", "wenn ein Eintrag aus Truppe (Rang ist größer als 2) existiert"},
              {"count(männer where verwundet) >= 3",
               "wenn es mindestens 3 Einträge aus Truppe (sie sind verwundet) gibt"},
              {"d6 <= 2", "bei 1–2 auf D6"}})
            QTest::newRow(rule) << QString(rule) << QString(words);
    }

    void aPlainConditionHasItsVerbLast()
    {
        QFETCH(QString, rule);
        QFETCH(QString, words);
        QCOMPARE(Wording(m_design).condition({rule}), words);
    }

    void anyOtherConditionKeepsItsOrderAfterAColon()
    {
        const Wording words(m_design);
        QCOMPARE(words.condition({"flucht"}), "wenn gilt: der Feind flieht");
        QCOMPARE(words.condition({"moral = 3 and flucht"}), "wenn gilt: Moral ist 3 und der Feind flieht");
    }

    void theWordForATurnKeepsItsCapitalAndHasAPlural()
    {
        const Wording words(m_design);
        QCOMPARE(words.wait({.turns = {"1"}}), "1 Zug warten");
        QCOMPARE(words.shortWait({.turns = {"5"}}), "5 Züge später");
    }

    void aCommaStandsBeforeAModifiersCondition()
    {
        QCOMPARE(Wording(m_design).modifier({.when = {"dunkel"}, .amount = {"2"}}), "+2, wenn dunkel");
    }

private:
    Design m_design = designFromText(germanSkirmish);
};

CLOCKMAKER_TEST(GermanWordingTest)
#include "german_wording_test.moc"
