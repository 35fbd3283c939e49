#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class AirDefenceTest : public QObject {
    Q_OBJECT

private slots:
    void everyRaidKeepsWithinTheLimits_data()
    {
        QTest::addColumn<QString>("side");
        QTest::addColumn<QString>("scenario");
        for (const char* side : {"Warsaw Pact", "NATO"}) {
            for (const char* scenario : {"Close support", "Deep strike", "SEAD", "Sweep"})
                QTest::addRow("%s, %s", side, scenario) << side << scenario;
        }
    }

    void everyRaidKeepsWithinTheLimits()
    {
        QFETCH(QString, side);
        QFETCH(QString, scenario);
        ScriptedPlay play(exampleDesign("air-defence"));
        play.set("bot_side", side);
        play.set("scenario", scenario);
        play.machine().beginGame();
        play.playUnattended(3, 20);
        QCOMPARE(play.faults(), "");
        QVERIFY(play.machine().state().over);
        QCOMPARE(play.value("any(contacts where real)"), "yes");
        QCOMPARE(play.value("all(t in sam_types where count(contacts where sam = t) <= t.limit)"), "yes");
        QCOMPARE(play.value("all(contacts where sam != none, sam.side = bot_side)"), "yes");
        QCOMPARE(play.value("all(c in counters where count(contacts where counter = c) <= 1)"), "yes");
    }

    void theLimitedTierHasNoContactsAndAsksNothing()
    {
        ScriptedPlay play(exampleDesign("air-defence"));
        play.set("tier", "limited");
        play.machine().beginGame();
        QCOMPARE(play.play({.choices = {"turn"}}), "");
        QCOMPARE(play.value("count(contacts)"), "0");
        QCOMPARE(play.path.size(), 9);
    }
};

CLOCKMAKER_TEST(AirDefenceTest)
#include "air_defence_test.moc"
