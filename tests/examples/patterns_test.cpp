#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

/// The five small examples of well-known kinds of mechanism.
class PatternsTest : public QObject {
    Q_OBJECT

private slots:
    void repFourPassesTwoOneOrNoDiceSixteenSixteenAndFourTimes()
    {
        ScriptedPlay play(exampleDesign("reaction-test"));
        play.set("hit_chance", "100");
        QMap<QString, int> counts;
        for (int throws = 0; throws < 36; ++throws) {
            play.set("figures", "Sgt. Hale", "in_cover", "no");
            play.path.clear();
            play.start("reaction", "Sgt. Hale");
            QCOMPARE(play.play({.dice = {1 + (throws / 6), 1 + (throws % 6)}}), "");
            ++counts[play.path.first()];
        }
        QCOMPARE(counts, (QMap<QString, int>{{"1a", 16}, {"1b", 16}, {"1c", 4}}));
    }

    void theOuterFifthsAreExceptionalAndLowDoublesStartEvents()
    {
        ScriptedPlay play(exampleDesign("oracle"));
        for (int roll = 1; roll <= 100; ++roll) {
            play.start("ask", {}, {"likely"});
            const bool startsEvent = roll % 11 == 0 && roll <= 55;
            QCOMPARE(
                play.play({.dice = startsEvent ? QList<std::int64_t>{roll, 1} : QList<std::int64_t>{roll}}),
                "");
        }
        QList<qsizetype> counts;
        for (const char* tag : {"exceptional-yes", "plain-yes", "plain-no", "exceptional-no", "event"})
            counts << play.outcomes.count(tag);
        QCOMPARE(counts, (QList<qsizetype>{14, 56, 24, 6, 5}));
    }

    void theInsurgentsRallyOnlyWhileTheyCanPayAndLoseNobodyOnTheMarch()
    {
        ScriptedPlay play(exampleDesign("insurgents"));
        play.machine().beginGame();
        play.playUnattended(3, 8);
        QCOMPARE(play.faults(), "");
        QCOMPARE(play.outcomes.mid(0, 4), (QStringList{"rally", "rally", "march", "rally"}));
        const qsizetype paid = 4 + (4 * play.outcomes.count("march")) - play.value("resources").toInt();
        QCOMPARE(play.value("sum(spaces, guerrillas)").toInt(), 4 + paid);
    }

    void theRivalNeverRunsOutOfCardsAndKeepsOneAside()
    {
        ScriptedPlay play(exampleDesign("card-rival"));
        play.machine().beginGame();
        play.playUnattended(5, 200);
        QCOMPARE(play.faults(), "");
        QCOMPARE(play.value("cards(orders, aside)"), "1");
        QVERIFY(play.outcomes.count("shuffle") > 100);
    }

    void aWoundedManIsReplacedByANamedOneAtHisStation()
    {
        ScriptedPlay play(exampleDesign("bomber-mission"));
        play.set("crew", "Ivor Rees", "wounded", "yes");
        play.start("debriefing");
        QCOMPARE(play.play({.choices = {"Dai", "Pryce"}}), "");
        QCOMPARE(play.value("first(crew where station = navigator)"), "Dai Pryce");
        QCOMPARE(play.value("count(crew)"), "4");
    }

    void theThirdEngineEndsTheTourAtOnce()
    {
        ScriptedPlay play(exampleDesign("bomber-mission"));
        play.set("engines_out", "2");
        play.start("mission");
        QCOMPARE(play.play({.dice = {6, 6, 6, 6, 6, 6}}), "");
        QCOMPARE(play.outcomes, QStringList{"shot-down"});
        QVERIFY(play.machine().state().over);
    }
};

CLOCKMAKER_TEST(PatternsTest)
#include "patterns_test.moc"
