#include "core/game/autoplay.h"
#include "core/game/offers.h"
#include "core/game/report/battle_report.h"
#include "core/game/report/example_capture.h"
#include "core/game/report/put_back.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class NarrationTest : public QObject {
    Q_OBJECT

private slots:
    void hiddenValuesStayOutUntilRevealed()
    {
        game::Game game =
            gameOf(designFromText("variables: [{name: seen, type: yes/no}, {name: strength, hidden: not "
                                  "seen}]\nflows:\n  - name: main\n    steps:\n"
                                  "      - {step: 1, title: Muster, secret: yes, effects: [{set: strength, "
                                  "to: 7000 + d6}], go: 2}\n"
                                  "      - {step: 2, kind: check, effects: [{add: 100, to: strength}], rows: "
                                  "[{when: strength > 5, label: Dust}], wait: {turns: 1}, go: 3}\n"
                                  "      - {step: 3, effects: [{set: seen, to: yes}], go: 4}\n"
                                  "      - {step: 4, text: 'He has {strength} men.', end: yes}\n"));
        QCOMPARE(game.position().request.kind, engine::Request::Kind::NextTurn);
        const QString before = wordsOf(game.narrator().story());
        QVERIFY2(before.contains("Dust") && !before.contains("Muster") && !before.contains('7') &&
                     !before.contains("Rolled"),
                 qPrintable(before));
        QVERIFY(game::whatToPutBack(game.position(), game::Position(game.position().compiled, 0)).isEmpty());
        QVERIFY(!game.momentBefore(game.lastGesture()));
        QVERIFY(!game.play(game::NextTurn{}));
        QCOMPARE(game.narrator().story().last().text, "He has " + valueIn(game, "strength") + " men.");
    }

    void aChanceKeepsAHiddenValueToItself_data()
    {
        QTest::addColumn<QString>("test");
        QTest::addColumn<bool>("isShown");
        QTest::newRow("in a condition") << "when: chance(skill)" << false;
        QTest::newRow("as a row's percentage") << "percent: skill" << false;
        QTest::newRow("through formulas") << "percent: outer" << false;
        QTest::newRow("a hidden local") << "percent: luck" << false;
        QTest::newRow("as a formula's argument") << "when: tried(skill)" << false;
        QTest::newRow("within another name") << "percent: unskilled" << true;
        QTest::newRow("a formula that reads none") << "percent: usual" << true;
    }

    void aChanceKeepsAHiddenValueToItself()
    {
        QFETCH(QString, test);
        QFETCH(bool, isShown);
        game::Game game = gameOf(designFromText(
            "variables: [{name: skill, value: 73, hidden: yes}, {name: unskilled, value: 73}]\n"
            "formulas: [{name: inner, value: skill}, {name: outer, value: inner}, {name: usual, value: 73},\n"
            "  {name: tried, parameters: [{name: n}], value: chance(n)}]\n"
            "flows: [{name: main, locals: [{name: luck, value: 73, hidden: yes}],\n"
            "  steps: [{step: 1, kind: check, end: yes, rows: [{label: Seen, " +
            test + "}]}]}]\n"));
        QCOMPARE(QString::fromStdString(diceCallOf(game).call).contains("73"), isShown);
        QCOMPARE(game.position().request.wantsAnswer(), isShown);
        if (isShown)
            QVERIFY(!game.play(game::answerWithDice(game.position(), {40})));
        const QString told = wordsOf(game.narrator().story());
        QVERIFY2(told.contains("73") == isShown, qPrintable(told));
    }

    void aModifierWithNoValueIsNotGivenAFigure()
    {
        game::Game game = gameOf(designFromText(
            "sheets: [{name: men, columns: [{name: skill}]}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, end: yes, rows: [{faces: 1+}],\n"
            "  modifiers: [{label: Best, amount: 'max(men, skill)'}]}]}]\n"));
        QVERIFY(!game.play(game::answerWithDice(game.position(), {3})));
        const QString told = wordsOf(game.narrator().story());
        QVERIFY2(told.contains("Best none"), qPrintable(told));
    }

    void aDrawnCardSaysItsWordsUnlessItsRowHasSome()
    {
        const auto saidWith = [](const QString& row) {
            game::Game game = gameOf(designFromText(
                "decks: [{name: orders, cards: [{name: Hold, note: Stand and fire.}]}]\n"
                "flows: [{name: main, steps: [{step: 1, kind: draw, deck: orders, end: yes, rows: [" +
                row + "]}]}]\n"));
            game.play(game.assumedAnswer());
            return game.narrator().story().last().resultText;
        };
        QCOMPARE(saidWith("{label: Hold}"), "Stand and fire.");
        QCOMPARE(saidWith("{text: Do not move.}"), "Do not move.");
    }

    void bookkeepingIsFoldedIntoTheWhy()
    {
        const game::Game game = gameOf(
            designFromText("variables: [{name: ammunition, value: 2}]\nflows:\n  - name: main\n    steps:\n"
                           "      - {step: 1, bookkeeping: yes, summary: Use a round., effects: [{add: -1, "
                           "to: ammunition}], go: 2}\n"
                           "      - {step: 2, kind: check, rows: [{when: ammunition = 0, label: Empty}, "
                           "{label: Fire}], end: yes}\n"));
        QStringList why;
        for (const game::Reason& reason : game::whyOf(game.narrator().story(), 1))
            why << reason.sentence();
        QCOMPARE(why, (QStringList{"Use a round.", "Ammunition 2 → 1",
                                   "The ammunition is 0: no (ammunition: 1)"}));
    }

    void aFaultPausesItsTrailWithAWayOn_data()
    {
        QTest::addColumn<QString>("step");
        QTest::addColumn<QStringList>("answers");
        QTest::addColumn<QString>("cause");
        QTest::newRow("empty deck") << "kind: draw, deck: cards, rows: [{label: A}]" << QStringList()
                                    << "card";
        QTest::newRow("no row") << "kind: roll, dice: d6, rows: [{faces: 1-2}, {faces: 3-4}]"
                                << QStringList{"6"} << "6";
        QTest::newRow("division") << "text: '{1 / zero}'" << QStringList() << "zero";
        QTest::newRow("overflow") << "text: '{(zero + 999999999999) * 999999999999}'" << QStringList()
                                  << "grown past";
        QTest::newRow("endless loop") << "go: 2" << QStringList() << "2";
    }
    void aFaultPausesItsTrailWithAWayOn()
    {
        QFETCH(QString, step);
        QFETCH(QStringList, answers);
        QFETCH(QString, cause);
        game::Game game = gameOf(designFromText(
            "variables: [{name: zero}]\ndecks: [{name: cards}]\nflows:\n  - name: main\n    steps:\n"
            "      - {step: 1, go: [3, 2]}\n      - {step: 2, " +
            step + "}\n      - {step: 3, wait: {turns: 2}, end: yes}\n"));
        QCOMPARE(say(game, answers), "");
        const QList<game::Trail> trails = game::trailsOf(game.position());
        QCOMPARE(trails.first().status, game::Trail::Status::Waiting);
        QCOMPARE(trails.last().status, game::Trail::Status::Paused);
        QVERIFY2(trails.last().condition.contains(cause), qPrintable(trails.last().condition));
        QVERIFY(game.narrator().story().size() < 20);
        QVERIFY(!game.play(game::NextTurn{}));
        QVERIFY(game::Game::open(game.record())->position().state() == game.position().state());
        QVERIFY(!game.play(game::faultRemedies(game.position(), trails.last()).last().operation));
        QCOMPARE(game::trailsOf(game.position()).size(), 1);
    }

    void runawayTrailsPauseAndTheGameReopens()
    {
        game::Game game = gameOf(
            designFromText("flows: [{name: main, steps: [{step: 1, wait: {turns: 1}, go: [1, 1, 1, 1]}]}]"));
        QCOMPARE(playOut(game, game::Autoplay::Reach::Game), game::Autoplay::Stop::Fault);
        QCOMPARE(game.narrator().story().last().kind, game::Passage::Kind::Fault);
        QVERIFY(game::Game::open(game.record())->position().state() == game.position().state());
    }

    void theProgramPlaysOnlyItsOwnSide()
    {
        game::Game game = gameOf(designFromText(
            "flows:\n  - {name: main, steps: [{step: 1, effects: [{run: red}, {run: blue}], end: yes}]}\n"
            "  - {name: red, side: Red, steps: [{step: 1, effects: [{run: fire}], end: yes}]}\n"
            "  - {name: blue, side: Blue, steps: [{step: 1, effects: [{run: fire}], end: yes}]}\n"
            "  - {name: fire, steps: [{step: 1, text: '{d6}', end: yes}]}\n"));
        QCOMPARE(playOut(game, game::Autoplay::Reach::Game, {.named = {"Red"}}),
                 game::Autoplay::Stop::PlayersMove);
        QCOMPARE(game.record().entries.size(), 2);
    }

    void theProgramAdvancesTheClockInHandAndIsBounded()
    {
        game::Game game = gameOf(designFromText(
            "variables: [{name: bounds}]\nclocks:\n  - {name: season, phases: [{title: Rest}]}\n"
            "  - {name: bound, runs while: bounds < 3, phases: [{flow: fight}]}\n"
            "flows: [{name: fight, steps: [{step: 1, effects: [{add: 1, to: bounds}], end: yes}]}]"));
        QCOMPARE(playOut(game, game::Autoplay::Reach::Game), game::Autoplay::Stop::Limit);
        QCOMPARE(game.position().state().turns,
                 (std::vector<engine::Value>{1 + game::Autoplay::mostTurns - 3, 3}));
    }

    void reportsKeepUsersTextAsText()
    {
        game::Game game = gameOf(exampleDesign("paragraph-battle"));
        QCOMPARE(say(game, {"1", "5"}), "");
        QVERIFY(!game.play(game::PlayerNote{"<b>*Charge*</b> %1 [x](y)"}));
        const game::Story story = game.story(game.line().first(), game.record().head);
        const QString html = game::battleReport(game, story, game::ReportFormat::Html);
        QVERIFY(html.contains("&lt;b&gt;*Charge*&lt;/b&gt; %1") &&
                html.contains("His centre advances on yours."));
        QVERIFY(game::battleReport(game, story, game::ReportFormat::Markdown)
                    .contains("> \\<b\\>\\*Charge\\*\\</b\\> %1 \\[x\\](y)"));
        QCOMPARE(game::passagesMentioning(story, "ADVANCES centre").size(), 1);
    }

    void aStretchOfPlayBecomesAWorkedExample()
    {
        game::Game game = gameOf(exampleDesign("paragraph-battle"));
        QCOMPARE(say(game, {"2", "5"}), "");
        QVERIFY(!game.play(game::ReportEvent{engine::TrailId{1}, game.compiled().design.events[0].id}));
        QCOMPARE(say(game, {"4"}), "");
        const Result<WorkedExample> example = game::captureExample(game, game.narrator().story().first());
        QCOMPARE(errorOf(example), "");
        QCOMPARE(example->dice, (QList<std::int64_t>{2, 5, 4}));
        QCOMPARE(example->choices, QStringList{"critical-point"});
        QCOMPARE(example->expect, QList<Expression>{{"enemy_reserve = 3"}});
    }

    void aMansRunLateInAGameBecomesAWorkedExample()
    {
        game::Game game = gameOf(exampleDesign("fort-defence"));
        for (int turn = 0; turn < 2; ++turn)
            playOut(game, game::Autoplay::Reach::Turn);
        game::Story story = game.narrator().story();
        std::ranges::reverse(story);
        const auto run = std::ranges::find_if(story, [&](const game::Passage& passage) {
            return passage.place.flow == game.compiled().design.flows[0].id;
        });
        const Result<WorkedExample> example = game::captureExample(game, *run);
        QCOMPARE(errorOf(example), "");
        QVERIFY(example->run.subject.text.contains(run->subject));
        QVERIFY(example->endsAt == (Target{run->place.step, run->place.row, {}}));
    }
};

CLOCKMAKER_TEST(NarrationTest)
#include "narration_test.moc"
