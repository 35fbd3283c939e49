#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using testing::ScriptedPlay;

/// The hit sheets, on their own and inside the campaign.
class BattlesTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { QCOMPARE(m_play->faults(), ""); }

    void hitsGoOnTheCommanderAndAreTestedWhenTheBoundEnds()
    {
        openBattle();
        QCOMPARE(m_play->value("\"Lord Phlab\".lt"), "3");
        for (const char* flow : {"fire-hit", "morale-failed", "melee-won", "melee-lost"})
            QCOMPARE(run(flow, "Lord Buffo"), "");
        QCOMPARE(m_play->value("\"Lord Buffo\".hits"), "7");
        QCOMPARE(m_play->play({.dice = {70}, .choices = {"bound"}}), "");
        QCOMPARE(m_play->value("\"Lord Buffo\".hits"), "3");
        QCOMPARE(m_play->value("\"Buffo's cuirassiers\".run_off"), "1");
        QCOMPARE(m_play->value("sum(returns, defenders_lost)"), "1");
    }

    void theOptionsTestAtOnceAndTakeTheLightestFirst()
    {
        openBattle();
        m_play->set("test_at_once", "yes");
        m_play->set("lightest_first", "yes");
        QCOMPARE(run("melee-lost", "Duke of Largo", {}, {1}), "");
        QCOMPARE(m_play->value("\"Largo's 1st light battery\".run_off"), "1");
        QCOMPARE(m_play->value("\"Duke of Largo\".hits"), "0");
    }

    void aMeleeIsFoughtAgainOnATieAndBookedOnBothSheets()
    {
        openBattle();
        // Six dice against two: 2 + 3 ties with 0 + 5, and then 0 + 9 beats 1 + 7.
        QCOMPARE(run("fight-melee", "Largo's 1st cuirassiers", {"Buffo's 1st marksmen"},
                     {1, 2, 3, 4, 5, 6, 3, 9, 9, 5, 3, 3, 3, 3, 3, 3, 9, 1, 9, 7}),
                 "");
        QCOMPARE(m_play->value("\"Duke of Largo\".hits * 10 + \"Lord Buffo\".hits"), "14");
        QCOMPARE(m_play->value("\"Buffo's 1st marksmen\".destroyed"), "1");
        QCOMPARE(run("fight-melee", "Largo's dragoons", {"Buffo's dragoons"}, {9, 9, 9, 1, 9, 9, 9, 2}), "");
        QCOMPARE(m_play->value("\"Largo's dragoons\".rallying"), "1");
    }

    void aSideWithBothFlanksSpentWithdraws()
    {
        openBattle();
        m_play->set("flee_chance", "100");
        m_play->set("commanders", "Lord Buffo", "hits", "28");
        QCOMPARE(m_play->play({.choices = {"bound"}}), "");
        QCOMPARE(m_play->value("\"Lord Buffo\".spent and battle_on"), "yes");
        m_play->set("commanders", "General Quill", "hits", "21");
        QCOMPARE(m_play->play({.choices = {"bound"}}), "");
        QVERIFY(m_play->outcomes.contains("withdrawn"));
        QVERIFY(m_play->machine().state().over);
    }

    void aCampaignBattleKeepsItsResultAndLossesWithoutAgeingTheCampaign()
    {
        openWar();
        QCOMPARE(run("battle-with-sheets", "Borath", {}, {1, 1, 1, 1, 1, 1}, {"a", "bound"}), "");
        m_play->set("flee_chance", "100");
        m_play->set("commanders", "Duke of Corvane", "hits", "25");
        m_play->set("commanders", "Constable of Corvane", "hits", "25");
        QCOMPARE(m_play->play({.choices = {"bound"}}), "");
        QCOMPARE(m_play->value("not battle_on and turn = 1 and Borath.presses = none"), "yes");
        QCOMPARE(m_play->value("Borath.battles_won"), "1");
        QCOMPARE(m_play->value("army_of(Borath) - army_of(Corvane)"), "10");
        QCOMPARE(m_play->value("level_of(Borath, Corvane)"), "6");
    }

    void aResultFromTheTableIsRecorded()
    {
        openWar();
        m_play->start("battle-from-table", "Borath");
        QCOMPARE(m_play->play({.answers = {{"stands_lost", "5"}, {"stands_lost", "2"}}, .choices = {"b"}}),
                 "");
        QCOMPARE(m_play->value("Corvane.battles_won"), "1");
        QCOMPARE(m_play->value("army_of(Corvane) - army_of(Borath)"), "3");
    }

    void aFoeWhoFacesAnAllyTooSplitsHisArmy()
    {
        openWar();
        m_play->set("relations", "Arder / Corvane", "level", "6");
        QCOMPARE(run("battle-on-a-die", "Borath", {}, {3}), "");
        QCOMPARE(m_play->value("Borath.battles_won"), "1");
    }

    void theHouseRulesGiveALongCampaignItsStakes()
    {
        openWar();
        m_play->set("peace_after", "1");
        m_play->set("replacements", "1");
        m_play->set("alliance_lapse", "100");
        QCOMPARE(run("between-seasons", {}, {}, {4}), "");
        QCOMPARE(m_play->value("level_of(Borath, Corvane) * 10 + level_of(Arder, Borath)"), "52");
        QCOMPARE(m_play->value("army_of(Corvane)"), "30");
        m_play->set("victory_at", "2");
        m_play->set("nations", "Borath", "presses", "Corvane");
        QCOMPARE(run("battle-on-a-die", "Borath", {}, {6}), "");
        QVERIFY(m_play->machine().state().over);
    }

private:
    void openBattle()
    {
        m_play = std::make_unique<ScriptedPlay>(testing::exampleDesign("hit-sheets"));
        m_play->machine().beginGame();
        QCOMPARE(m_play->play({.dice = {100}, .choices = {"a"}}), "");
    }

    /// Borath and Corvane are at war, and only one of them offers the battle.
    void openWar()
    {
        m_play = std::make_unique<ScriptedPlay>(testing::exampleDesign("six-nations"));
        m_play->set("relations", "Borath / Corvane", "level", "6");
        QCOMPARE(run("open-campaign", {}) + run("press-wars", {}), "");
        QCOMPARE(m_play->value("Borath.presses = Corvane and count(nations where presses != none) = 1"),
                 "yes");
    }

    QString run(const QString& flow, const QString& subject, const QStringList& parameters = {},
                const QList<std::int64_t>& dice = {}, const QStringList& choices = {})
    {
        m_play->start(flow, subject, parameters);
        return m_play->play({.dice = dice, .choices = choices});
    }

    std::unique_ptr<ScriptedPlay> m_play;
};

CLOCKMAKER_TEST(BattlesTest)
#include "battles_test.moc"
