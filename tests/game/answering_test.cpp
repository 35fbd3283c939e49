#include "core/engine/assumed_answer.h"
#include "core/game/dice_reading.h"
#include "core/game/offers.h"
#include "core/scene/dice_entry.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class AnsweringTest : public QObject {
    Q_OBJECT

    static game::Game rolling(const QString& dice)
    {
        return gameOf(designFromText("variables: [{name: total}]\nflows: [{name: main, steps: [{step: 1, "
                                     "effects: [{set: total, to: '" +
                                     dice + "'}], end: yes}]}]"));
    }

private slots:
    void realDiceTakeOneKeyEach_data()
    {
        QTest::addColumn<QString>("dice");
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("total");
        QTest::newRow("two dice") << "2d6" << "35" << "8";
        QTest::newRow("0 is ten") << "d10" << "0" << "10";
        QTest::newRow("1 is one") << "d10" << "1" << "1";
        QTest::newRow("00 is a hundred") << "d100" << "00" << "100";
        QTest::newRow("07") << "d100" << "07" << "7";
        QTest::newRow("a D20's teens") << "d20" << "17" << "17";
        QTest::newRow("a D20's 7") << "d20" << "7" << "7";
        QTest::newRow("d66") << "d66" << "41" << "41";
        QTest::newRow("exploding") << "d6!" << "662" << "14";
        QTest::newRow("fudge") << "3dF" << "+-+" << "1";
        QTest::newRow("kept") << "3d6kh1" << "253" << "5";
    }
    void realDiceTakeOneKeyEach()
    {
        QFETCH(QString, dice);
        QFETCH(QString, keys);
        QFETCH(QString, total);
        game::Game game = rolling(dice);
        scene::DiceEntry entry(game.prompt().term);
        for (const QChar key : keys) {
            QVERIFY(!entry.isComplete());
            QVERIFY(!entry.press(key.toLatin1()));
        }
        QVERIFY(entry.isComplete());
        QCOMPARE(errorOf(game.play(
                     game::answerWithDice(game.position(), {entry.faces().begin(), entry.faces().end()}))),
                 "");
        QCOMPARE(valueIn(game, "total"), total);

        game::Game inOneLine = rolling(dice);
        QCOMPARE(say(inOneLine, {keys}), "");
        QCOMPARE(valueIn(inOneLine, "total"), total);
    }

    void anImpossibleRollMovesNothing()
    {
        game::Game game = rolling("2d6");
        const game::GameRecord before = game.record();
        QCOMPARE(say(game, {"3 7"}), "A D6 has no 7.");
        QCOMPARE(say(game, {"3"}), "That is too few dice for 2D6.");
        QCOMPARE(say(game, {"3 3 3"}), "That is too many dice for 2D6.");
        QCOMPARE(say(game, {"x"}), "A D6 has no x.");
        QVERIFY(game.play(game::answerWith(game.position(), 13)));
        QVERIFY(game.record() == before);
    }

    void aNumberOutsideItsRangeIsRefused()
    {
        game::Game game = gameOf(designFromText(
            "questions: [{name: range, type: number, least: 1, most: 30, text: 'How far?'}]\n"
            "flows: [{name: main, steps: [{step: 1, text: 'At {range} inches.', end: yes}]}]"));
        QCOMPARE(game.prompt().question, "How far?");
        QCOMPARE(say(game, {"31"}), "The answer must be at most 30.");
        QCOMPARE(say(game, {"far"}), "Give a whole number.");
        QCOMPARE(say(game, {"12"}), "");
        QCOMPARE(game.narrator().story().last().text, "At 12 inches.");
    }

    void theTableShowsTheOddsAfterItsModifiers()
    {
        game::Game game =
            gameOf(designFromText("variables: [{name: cover, type: yes/no, value: yes}]\n"
                                  "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, end: yes,\n"
                                  "  modifiers: [{label: Cover, when: cover, amount: 2}],\n"
                                  "  rows: [{faces: 4 or less, label: Hit}, {faces: 5+, label: Miss}]}]}]"));
        const scene::DiceCall table = diceCallOf(game);
        QCOMPARE(table.modifiers, "Cover: 2 is added to the roll.");
        QCOMPARE(table.rows.at(0).chance.value_or(0), 1.0 / 3);
        QCOMPARE(say(game, {"3"}), "");
        const QString words = wordsOf(game.narrator().story());
        QVERIFY2(words.contains("Rolled 3 (your own D6)") && words.contains("Cover +2") &&
                     words.contains("Total 5"),
                 qPrintable(words));
        QCOMPARE(game.narrator().story().last().result, "Miss");
    }

    void aChoiceShowsDoubledBracesSingly()
    {
        game::Game game =
            gameOf(designFromText("events: [{name: rally}]\n"
                                  "flows: [{name: main, steps: [{step: 1, kind: choose, end: yes, rows: [\n"
                                  "  {label: 'Take {{gold}}', wait: rally, end: yes}, {text: "
                                  "'Leave {{it}} for {d6} moves'}]}]}]"));
        QCOMPARE(game.prompt().options.value(0).label, "Take {gold}");
        QCOMPARE(game.prompt().options.value(1).label, "Leave {it} for … moves");
        QCOMPARE(say(game, {"take {gold}"}), "");
        QCOMPARE(game.narrator().story().last().result, "Take {gold}");
        QCOMPARE(game::trailsOf(game.position()).value(0).name, "Take {gold}");
    }

    void assumedAnswersFollowASimulatedRun()
    {
        game::Game game = gameOf(exampleDesign("fort-defence"));
        dice::Generator own(7, 3);
        dice::Generator simulations(7, 3);
        for (int count = 0; count < 60 && game.position().request.wantsAnswer(); ++count) {
            const game::Answer answer =
                game::assumedAnswer(game.position(), own, game::Answer::Giver::Program);
            QCOMPARE(answer.value, engine::assumedAnswer(game.position().request, simulations));
            QCOMPARE(errorOf(game.playOne(answer)), "");
        }
    }

    void aChanceKeepsItsDie()
    {
        game::Game game = rolling("if chance(60) then 1 else 0");
        const game::Answer answer = game.assumedAnswer();
        QCOMPARE(answer.dice.size(), 1);
        QCOMPARE(answer.value, answer.dice.first() <= 60 ? 1 : 0);
    }
};

CLOCKMAKER_TEST(AnsweringTest)
#include "answering_test.moc"
