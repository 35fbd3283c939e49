#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class FortDefenceTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_play = std::make_unique<ScriptedPlay>(exampleDesign("fort-defence")); }

    void theDeckHasACardForEachLivingMan()
    {
        m_play->set("roster", "Pvt. Cook", "alive", "no");
        m_play->machine().beginGame();
        QCOMPARE(m_play->machine().run().options, (std::vector<engine::WeightedAnswer>{{0, 12}, {1, 4}}));
    }

    void aHesitantManMayReadPastLine3b()
    {
        m_play->set("hesitation", "yes");
        m_play->start("legionnaire", "Sgt. Baker");
        QCOMPARE(m_play->play({.dice = {61},
                               .answers = {{"enemy_in_melee_range", "yes"}, {"immediate_threat", "yes"}}}),
                 "");
        QCOMPARE(m_play->path.mid(0, 3).join(u' '), "1a 2a 3c");
    }

    void aWoundedManWithNoAmmunitionCloses()
    {
        m_play->set("roster", "Pvt. Cook", "ammunition", "0");
        m_play->start("legionnaire", "Pvt. Cook");
        QCOMPARE(m_play->play({.answers = {{"immediate_threat", "yes"}}}), "");
        QCOMPARE(m_play->path.join(u' '), "1b 4a 3b");
    }

    void theLastStandOverridesEveryTree()
    {
        m_play->set("last_stand", "yes");
        for (const char* man : {"Capt. Arn", "Sgt. Baker", "Pvt. Cook", "Pvt. Ernst"})
            m_play->set("roster", man, "alive", "no");
        m_play->start("own-tree", "Pvt. Dirk");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->path.join(u' '), "1a 4b");
    }

    void aFallenRiffIsNotAskedForByName()
    {
        m_play->start("legionnaire-acts", "Capt. Arn");
        QCOMPARE(m_play->play({.answers = {{"threat_to_himself", "yes"}}, .choices = {"b"}}), "");
        QCOMPARE(m_play->value("riffs_lost"), "1");
        QCOMPARE(m_play->value("leaders_dead"), "0");
    }

    void aRiffWhoFollowsHisTreeDoesHarmAndComesToHarm()
    {
        m_play->start("riff-acts", "Riff 1");
        QCOMPARE(m_play->play({.answers = {{"riff_can_close", "yes"}}, .choices = {"b", "Pvt. Dirk"}}), "");
        QCOMPARE(m_play->value("\"Pvt. Dirk\".wounded"), "yes");
        m_play->start("riff-acts", "Riff 2");
        QCOMPARE(m_play->play({.answers = {{"riff_can_close", "yes"}}, .choices = {"c"}}), "");
        QCOMPARE(m_play->value("\"Riff 2\".alive"), "no");
    }

    void playsToAnEndWithEveryOption_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"fixed limits", "morale table", "your word"})
            QTest::newRow(ending) << ending;
    }

    void playsToAnEndWithEveryOption()
    {
        QFETCH(QString, ending);
        m_play->set("break_off", ending);
        for (const char* option :
             {"hesitation", "mixed_trees", "last_stand", "riffs_by_tree", "gate_section"})
            m_play->set(option, "yes");
        m_play->machine().beginGame();
        m_play->playUnattended(1, 200);
        QCOMPARE(m_play->faults(), "");
        QVERIFY(m_play->machine().state().over);
        QCOMPARE(m_play->value("sum(roster, men)"), "9");
        QVERIFY(m_play->outcomes.last().startsWith("fort-"));
    }

private:
    std::unique_ptr<ScriptedPlay> m_play;
};

CLOCKMAKER_TEST(FortDefenceTest)
#include "fort_defence_test.moc"
