#include "core/compile/compiler.h"
#include "tests/odds/solving.h"
#include "tests/support/game_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class AnswerLifetimeTest : public QObject {
    Q_OBJECT

    /// Steps can add to `n` whenever `near` is answered yes, by an effect or by running `fire`.
    static Design skirmish(const QString& steps, const QString& lasts = "trail")
    {
        return designFromText(QString(R"(
variables: [{name: n}, {name: passes}]
questions:
  - {name: near, chance: 50, lasts: %2}
  - {name: seen, parameters: [{name: who, type: units}, {name: pass}], chance: 50, lasts: %2}
sheets: [{name: units, columns: [{name: acted, type: yes/no}], records: [{name: Ax}, {name: Bo}, {name: Cy}]}]
decks: [{name: orders, cards: [{name: Go, copies: 3}]}]
flows:
  - {name: main, steps: [%1]}
  - {name: fire, steps: [{step: 1, effects: [{add: 1, to: n, when: near}], end: yes}]}
  - {name: score, parameters: [{name: hit, type: yes/no}], steps: [{step: 1, effects: [{add: 1, to: n, when: hit}], end: yes}]}
  - {name: act, for: {sheet: units, as: u}, steps: [{step: 1, effects: [{run: fire}], end: yes}]}
)")
                                  .arg(steps, lasts));
    }

    static QString pickLoop()
    {
        return "{step: 1, kind: pick, among: units, as: u, where: not acted, rows: "
               "[{effects: [{set: u.acted, to: yes}], go: 2}, {fallback: yes, end: yes}]},"
               "{step: 2, effects: [{run: fire}], go: 1}";
    }

private slots:
    void anAnswerIsAboutItsRecordCardOrPass_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("shares");
        const QString thrice = "0: 1/8, 1: 3/8, 2: 3/8, 3: 1/8";
        QTest::newRow("a loop round a Pick") << pickLoop() << thrice;
        QTest::newRow("a loop round a Draw") << "{step: 1, kind: draw, deck: orders, rows: [{effects: [{run: "
                                                "fire}], go: 1}, {fallback: yes, end: yes}]}"
                                             << thrice;
        QTest::newRow("each record") << "{step: 1, kind: each, among: units, run: act, end: yes}" << thrice;
        QTest::newRow("each record, by a flow without a subject")
            << "{step: 1, kind: each, among: units, run: fire, end: yes}" << thrice;
        QTest::newRow("three times") << "{step: 1, kind: each, times: 3, run: fire, end: yes}" << thrice;
        QTest::newRow("in an argument")
            << "{step: 1, kind: each, times: 3, run: score, with: {hit: near}, end: yes}" << thrice;
        QTest::newRow("twice in one pass") << "{step: 1, kind: draw, deck: orders, rows: [{effects: [{run: "
                                              "fire}, {run: fire}], go: 1}, {fallback: yes, end: yes}]}"
                                           << "0: 1/8, 2: 3/8, 4: 3/8, 6: 1/8";
        QTest::newRow("given before the loop")
            << "{step: 0, effects: [{run: fire}], go: 1}," + pickLoop() << "0: 1/2, 4: 1/2";
        QTest::newRow("given before an inner loop")
            << "{step: 1, kind: draw, deck: orders, rows: [{effects: [{run: fire}], go: 2}, {fallback: yes, "
               "end: yes}]}, {step: 2, kind: each, times: 2, run: fire, go: 1}"
            << "0: 1/8, 3: 3/8, 6: 3/8, 9: 1/8";
        QTest::newRow("given in the search for that record")
            << "{step: 1, kind: pick, among: units, as: u, where: 'u = Ax and seen(u, passes)', go: 2, rows: "
               "[{effects: [{add: 1, to: n, when: 'not seen(u, passes)'}]}, {fallback: yes}]}, {step: 2, "
               "effects: [{add: 1, to: passes}], go: {to: 1, when: passes < 3}}"
            << "0: 1";
    }

    void anAnswerIsAboutItsRecordCardOrPass()
    {
        QFETCH(QString, steps);
        QFETCH(QString, shares);
        QCOMPARE(sharesOf(odds::solve(experimentOf(skirmish(steps), {"n"}))->measures[0]), shares);
    }

    void aQuestionCanLastTheTurnOrTheGame()
    {
        const auto inTwoTurns = [](const QString& lasts) {
            const Design design = skirmish("{step: 1, kind: each, among: units, run: act, end: yes}", lasts);
            return sharesOf(odds::solve(experimentOf(design, {"n"}, {.turns = 2}))->measures[0]);
        };
        QCOMPARE(inTwoTurns("turn"), "0: 1/4, 3: 1/2, 6: 1/4");
        QCOMPARE(inTwoTurns("game"), "0: 1/2, 6: 1/2");
    }

    void playAsksForEachUnit()
    {
        game::Game game = gameOf(skirmish(pickLoop()));
        QCOMPARE(say(game, {"Ax", "yes", "Bo", "no", "yes"}), "");
        QCOMPARE(valueIn(game, "n"), "2");
    }

    void aLastingAnswerOutlivesSavingAndAdoption()
    {
        const QString steps =
            "{step: 1, effects: [{add: 1, to: n, when: 'seen(Bo, 1)'}], wait: {turns: 1}, go: 1}";
        game::Game played = gameOf(skirmish(steps, "game"));
        QCOMPARE(say(played, {"yes"}), "");
        QVERIFY(!played.play(game::NextTurn{}));
        game::Game game = *game::Game::open(played.record());
        QVERIFY(game.position().state() == played.position().state());
        Design edited = game.compiled().design;
        edited.sheets[0].records.swapItemsAt(0, 1);
        QVERIFY(!game.adopt(compile(edited)));
        QVERIFY(!game.play(game::NextTurn{}));
        QCOMPARE(valueIn(game, "n"), "3");
    }
};

CLOCKMAKER_TEST(AnswerLifetimeTest)
#include "answer_lifetime_test.moc"
