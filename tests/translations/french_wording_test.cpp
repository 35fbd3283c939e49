#include "app/window/language.h"
#include "core/wording/grammar.h"
#include "core/wording/loop_wording.h"
#include "core/wording/wording.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const frenchSkirmish = R"(clockmaker: 1
settings:
  - {name: hésitation, type: yes/no}
variables:
  - {name: moral, title: Moral}
  - {name: pluie, title: Il pleut, type: yes/no}
  - {name: couvert, title: L’ennemi est à couvert, type: yes/no}
  - {name: contact, title: Un ennemi est au contact, type: yes/no}
  - {name: avant, title: Avant-garde, type: unités}
sheets:
  - name: unités
    title: Unités
    columns:
      - {name: repli, title: En repli, type: yes/no}
      - {name: agi, title: A déjà agi, type: yes/no}
      - {name: force, title: Force}
)";

const char* const frenchCampaign = R"(
variables: [{name: moral, title: Moral}, {name: camp, title: Le camp, type: lieux}, {name: pluie, title: Il pleut, type: yes/no}]
lookups: [{name: peur, title: Peur, rows: [1-3, 4+], cells: [1, 2]}]
sheets:
  - {name: lieux, title: Lieux, records: [{name: Metz}]}
  - {name: routes, title: Routes, kind: links, of: lieux}
  - {name: plans, title: Plans, ordered: yes, records: [{name: Assaut}]}
decks: [{name: ordres, title: Ordres}]
triggers: [{name: boue, when: pluie, flow: repli}]
flows:
  - name: marche
    steps:
      - step: 1
        effects:
          - {add: 1, to: moral, later: yes}
          - {run: repli, times: 2}
          - {move record: Assaut}
          - {move card: top(ordres), put: bottom}
      - {step: 2, kind: each, among: lieux, up to: 3, do: 3}
      - {step: 3}
  - {name: repli, title: Repli}
)";

QString withPlainSpaces(QString words)
{
    return words.replace(QChar::Nbsp, u' ');
}

} // namespace

/// The French rules of grammar and the catalogue's phrases must fit each other.
class FrenchWordingTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { installLanguage("fr"); }
    void cleanupTestCase() { installNeutralLanguage(); }

    void nothingAgreesWithADesignersName_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<QString>("words");
        for (const auto& [rule, words] :
             {std::pair("moral >= 3", "si Moral vaut au moins 3"),
              {"hésitation", "si l’option « Hésitation » est activée"},
              {"avant is none", "si « Avant-garde » n’a pas de valeur"},
              {"avant.force > moral", "si Force (Avant-garde) dépasse Moral"},
              {"avant.repli and avant.agi", "si Avant-garde est « En repli » et a déjà agi"},
              {"any(unités where force > 2)", "si on trouve une fiche « Unités » où Force dépasse 2"},
              {"not any(unités where agi)", "si on ne trouve aucune fiche « Unités » qui a déjà agi"},
              {"count(unités where agi) >= 3", "si on compte au moins 3 fiches « Unités » qui ont déjà agi"},
              {"d6 <= 2", "sur 1–2 au D6"}})
            QTest::newRow(rule) << QString(rule) << QString(words);
    }

    void nothingAgreesWithADesignersName()
    {
        QFETCH(QString, rule);
        QFETCH(QString, words);
        QCOMPARE(conditionOf(rule), words);
    }

    void siIsElidedBeforeIl() { QCOMPARE(conditionOf("pluie"), "s’il pleut"); }

    void aStatementIsNegatedOnlyWhereThatIsItsOpposite()
    {
        QCOMPARE(conditionOf("not couvert"), "si l’ennemi n’est pas à couvert");
        QCOMPARE(conditionOf("not avant.agi"), "si Avant-garde n’a pas encore agi");
        QCOMPARE(conditionOf("not contact"), "si « un ennemi est au contact » est faux");
    }

    void onlyTheWordsForARecordTakeAnArticle()
    {
        QCOMPARE(grammar().definite("carte"), "la carte");
        QCOMPARE(grammar().definite("cartel"), "cartel");
    }

    void theWordForATurnHasAPlural()
    {
        QCOMPARE(grammar().plural("saison"), "saisons");
        QCOMPARE(grammar().plural("mois"), "mois");
        QCOMPARE(grammar().plural("tour de jeu"), "tours de jeu");
    }

    void conditionsReadMapsTracksAndLookups()
    {
        const Design design = designFromText(frenchCampaign);
        const Wording words(design);
        QCOMPARE(withPlainSpaces(words.condition({"routes(camp, Metz) = none"})),
                 "si aucun lien « Routes » ne relie le camp et Metz");
        QCOMPARE(withPlainSpaces(words.condition({"distance(routes, camp, Metz) <= 2"})),
                 "si la distance par « Routes » entre le camp et Metz vaut au plus 2");
        QCOMPARE(withPlainSpaces(words.condition({"distance(routes, camp, Metz) = none"})),
                 "s’il n’existe aucun chemin par « Routes » entre le camp et Metz");
        QCOMPARE(withPlainSpaces(words.condition({"at(plans, 1) = Assaut"})),
                 "si la fiche « Plans » en tête vaut Assaut");
        QCOMPARE(withPlainSpaces(words.condition({"peur(moral) = 2"})),
                 "si la valeur du barème « Peur » pour Moral vaut 2");
        QCOMPARE(withPlainSpaces(words.condition({"coming(moral) = 6"})),
                 "si Moral après les changements en attente vaut 6");
    }

    void effectsRepeatWaitAndMove()
    {
        const Design design = designFromText(frenchCampaign);
        const Wording words(design);
        const QList<Effect>& effects = design.flows.first().steps.first().effects;
        QCOMPARE(withPlainSpaces(words.effect(effects[0])), "ajoutez 1 à Moral (changement en attente)");
        QCOMPARE(withPlainSpaces(words.effect(effects[1])), "jouez « Repli » deux fois");
        QCOMPARE(withPlainSpaces(words.effect(effects[2])), "mettez Assaut en tête");
        QCOMPARE(withPlainSpaces(words.effect(effects[3])),
                 "glissez la carte du dessus du paquet « Ordres » sous le paquet");
    }

    void queIsElidedInATrigger()
    {
        const Design design = designFromText(frenchCampaign);
        QCOMPARE(withPlainSpaces(Wording(design).trigger(design.triggers.first())),
                 "dès qu’il pleut, jouez « Repli »");
    }

    void aLoopNamesItsPasses()
    {
        const Design design = designFromText(frenchCampaign);
        const Flow& flow = design.flows.first();
        const LoopWords loop = loopWords(Wording(design, &flow), flow.steps[1]);
        QCOMPARE(withPlainSpaces(loop.passes), "pour au plus 3 fiches « Lieux »");
        QCOMPARE(withPlainSpaces(loop.goBack), "revenez au 2 pour la prochaine fiche « Lieux »");
    }

private:
    QString conditionOf(const QString& rule) const
    {
        return withPlainSpaces(Wording(m_design).condition({rule}));
    }

    Design m_design = designFromText(frenchSkirmish);
};

CLOCKMAKER_TEST(FrenchWordingTest)
#include "french_wording_test.moc"
