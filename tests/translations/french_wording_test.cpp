#include "app/window/language.h"
#include "core/wording/grammar.h"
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

private:
    QString conditionOf(const QString& rule) const
    {
        return withPlainSpaces(Wording(m_design).condition({rule}));
    }

    Design m_design = designFromText(frenchSkirmish);
};

CLOCKMAKER_TEST(FrenchWordingTest)
#include "french_wording_test.moc"
