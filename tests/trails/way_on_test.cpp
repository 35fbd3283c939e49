#include "core/game/game.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QWindow>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Actions, "Again" and the keys for turns and events, in the window.
class WayOnTest : public QObject {
    Q_OBJECT

    static game::Game gameIn(WindowDriver& user)
    {
        return *game::Game::open(*user.project().loadGame(user.project().games().first().id));
    }

    static Design oracle()
    {
        return designFromText(
            "lists: [{name: chances, names: [remote, even, likely]}]\n"
            "variables: [{name: asked}, {name: last, type: chances}]\n"
            "flows: [{name: ask, parameters: [{name: chance, type: chances, value: even}], steps: [\n"
            "  {step: 1, text: Perhaps., effects: [{add: 1, to: asked}, {set: last, to: chance}], end: "
            "yes}]}]");
    }

    static Design fort()
    {
        return designFromText(
            "variables: [{name: alarm, type: yes/no}, {name: shots}]\n"
            "sheets: [{name: men, columns: [{name: hits}], records: [{name: Man 1}, {name: Man 2}, {name: "
            "Man 7}]}]\n"
            "actions: [{name: raise, flow: raise, when: not alarm}, {name: hit, flow: hit}, {name: fire, "
            "flow: fire},\n"
            "          {name: snipe, flow: fire}, {name: volley, flow: fire}]\n"
            "flows: [{name: raise, steps: [{step: 1, effects: [{set: alarm, to: 'yes'}], end: yes}]},\n"
            "  {name: hit, for: {sheet: men}, parameters: [{name: harm, value: 1}], steps: [{step: 1, "
            "effects: [{add: harm, to: hits}], end: yes}]},\n"
            "  {name: fire, steps: [{step: 1, text: '{d6}', effects: [{add: 1, to: shots}], end: yes}]}]");
    }

private slots:
    void anOracleIsAskedAgainInTheSameGame()
    {
        WindowDriver user(oracle());
        user.press("Ctrl+2, Return, Return");
        QCOMPARE(valueIn(gameIn(user), "asked"), "2");
        user.press("3");
        QCOMPARE(valueIn(gameIn(user), "last"), "likely");
        user.reopen();
        user.press("Ctrl+2, Return");
        QCOMPARE(valueIn(gameIn(user), "asked"), "4");
        QCOMPARE(valueIn(gameIn(user), "last"), "likely");
        QCOMPARE(user.project().games().size(), 1);
        user.click("New game…");
        QVERIFY(user.shows("Start the game"));
    }

    void aLongScaleTakesOnePressAndIsNamedOverTheRoll()
    {
        WindowDriver user(designFromText(R"(
lists: [{name: scale, names: [one, two, three, four, five, six, seven, eight, nine, ten, eleven]}]
flows:
  - name: ask
    parameters: [{name: likelihood, type: scale, value: five}]
    steps: [{step: 1, kind: roll, dice: d6, rows: [{faces: 1-6, label: Perhaps}], end: yes}]
)"));
        user.press("Ctrl+2, Return");
        QVERIFY(user.shows("Ask · Likelihood: five"));
        user.press("Space, 7");
        QVERIFY(user.shows("Ask · Likelihood: seven"));
    }

    void aHiddenValueThatAFlowIsGivenIsNotNamed()
    {
        WindowDriver user(designFromText(R"(
lists: [{name: tempers, names: [calm, rash]}]
variables: [{name: real, type: tempers, value: rash, hidden: "yes"}]
opening: main
flows:
  - {name: main, steps: [{step: 1, effects: [{run: ask, with: {temper: real}}], end: yes}]}
  - name: ask
    parameters: [{name: temper, type: tempers}]
    steps: [{step: 1, title: Well, kind: choose, rows: [{label: Stand}, {label: Run}], end: yes}]
)"));
        user.press("Ctrl+2, Return");
        QVERIFY(user.shows("Stand"));
        QVERIFY(!user.shows("rash"));
    }

    void anActionKeepsItsNumberAndARecordItsOwn()
    {
        WindowDriver user(fort());
        user.press("Ctrl+2, Return, 1, A, 1");
        QVERIFY(user.shows("There is no number 1"));
        user.press("2, 3");
        QVERIFY(user.shows("There is no number 3"));
        QCOMPARE(gameIn(user).record().entries.size(), 2);
        user.press("7");
        user.type("4\n");
        QCOMPARE(valueIn(gameIn(user), "\"Man 7\".hits"), "4");

        user.click("Again, with changes…");
        user.press("2, Return");
        QCOMPARE(valueIn(gameIn(user), "\"Man 2\".hits"), "4");
    }

    void anActionIsTakenInTheMiddleOfAQuestion()
    {
        WindowDriver user(fort());
        user.press("Ctrl+2, Return, 3, A, 1");
        QCOMPARE(valueIn(gameIn(user), "alarm"), "yes");
        QVERIFY(gameIn(user).position().request.wantsAnswer());
    }

    void aLoneTrailHasACardOnlyWhileItWaits()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return");
        QVERIFY(!user.shows("Needs your roll now"));
        user.press("2, 5, T, T");
        QCOMPARE(gameIn(user).position().turn(), 3);
        QVERIFY(user.shows("His centre advances on yours."));
        QVERIFY(user.find("Critical Point reached"));
    }

    void aWrongLetterSaysWhatIsWanted()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5, B");
        QVERIFY(user.shows("No trail is waiting for that."));
        user.press("Q");
        QVERIFY(user.shows("C for “Critical Point reached”"));
        QCOMPARE(gameIn(user).record().entries.size(), 3);
    }

    void aHeldKeyIsOneTurn()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5, Space, Space");
        for (const Qt::Key key : {Qt::Key_T, Qt::Key_Space})
            QTest::simulateEvent(user.window().windowHandle(), true, key, {}, QString(QChar(key)), true);
        QCOMPARE(gameIn(user).position().turn(), 3);
    }
};

CLOCKMAKER_TEST(WayOnTest)
#include "way_on_test.moc"
