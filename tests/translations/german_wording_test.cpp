#include "app/window/language.h"
#include "core/wording/loop_wording.h"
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

const char* const germanCampaign = R"(
variables: [{name: moral, title: Moral}, {name: lager, title: Lager, type: orte}]
lookups: [{name: furcht, title: Furcht, rows: [1-3, 4+], cells: [1, 2]}]
sheets:
  - {name: orte, title: Orte, records: [{name: Ulm}]}
  - {name: straßen, title: Straßen, kind: links, of: orte}
  - {name: pläne, title: Pläne, ordered: yes, records: [{name: Angriff}]}
decks: [{name: befehle, title: Befehle}]
triggers: [{name: panik, when: moral = 0, flow: flucht}]
flows:
  - name: marsch
    steps:
      - step: 1
        effects:
          - {add: 1, to: moral, later: yes}
          - {run: flucht, times: 2}
          - {move record: Angriff}
          - {move card: top(befehle), put: bottom}
      - {step: 2, kind: each, among: orte, up to: 3, do: 3}
      - {step: 3}
  - {name: flucht, title: Flucht}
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

    void conditionsReadMapsTracksAndLookups()
    {
        const Design design = designFromText(germanCampaign);
        const Wording words(design);
        QCOMPARE(words.condition({"straßen(lager, Ulm) = none"}),
                 "wenn Lager mit Ulm nicht über Straßen verbunden ist");
        QCOMPARE(words.condition({"distance(straßen, lager, Ulm) <= 2"}),
                 "wenn Entfernung über Straßen von Lager nach Ulm höchstens 2 ist");
        QCOMPARE(words.condition({"distance(straßen, lager, Ulm) = none"}),
                 "wenn es keinen Weg über Straßen von Lager nach Ulm gibt");
        QCOMPARE(words.condition({"place(Angriff) < 3"}), "wenn Platz von Angriff kleiner als 3 ist");
        QCOMPARE(words.condition({"furcht(moral) = 2"}), "wenn Wert aus „Furcht“ für Moral 2 ist");
        QCOMPARE(words.condition({"coming(moral) = 6"}), "wenn Moral nach den anstehenden Änderungen 6 ist");
    }

    void effectsRepeatWaitAndMove()
    {
        const Design design = designFromText(germanCampaign);
        const Wording words(design);
        const QList<Effect>& effects = design.flows.first().steps.first().effects;
        QCOMPARE(words.effect(effects[0]), "Moral erhöhen um 1 (als anstehende Änderung)");
        QCOMPARE(words.effect(effects[1]), "„Flucht“ ausführen (zweimal)");
        QCOMPARE(words.effect(effects[2]), "Angriff an die Spitze schieben");
        QCOMPARE(words.effect(effects[3]), "oberste Karte von Befehle unter das Deck legen");
    }

    void aTriggerHasItsVerbLast()
    {
        const Design design = designFromText(germanCampaign);
        QCOMPARE(Wording(design).trigger(design.triggers.first()),
                 "sobald Moral 0 ist, dann „Flucht“ ausführen");
    }

    void aLoopNamesItsPasses()
    {
        const Design design = designFromText(germanCampaign);
        const Flow& flow = design.flows.first();
        const LoopWords loop = loopWords(Wording(design, &flow), flow.steps[1]);
        QCOMPARE(loop.passes, "für bis zu 3 Einträge aus Orte");
        QCOMPARE(loop.goBack, "zurück zu 2 für den nächsten Durchgang (Eintrag)");
    }

private:
    Design m_design = designFromText(germanSkirmish);
};

CLOCKMAKER_TEST(GermanWordingTest)
#include "german_wording_test.moc"
