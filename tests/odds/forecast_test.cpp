#include "core/game/trails.h"
#include "core/odds/forecast/inference.h"
#include "core/odds/simulated_game.h"
#include "tests/odds/solving.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ForecastTest : public QObject {
    Q_OBJECT

    static odds::Experiment forecastOf(const game::Game& game, const QString& measure, int turns = 1)
    {
        const auto belief = odds::beliefOf(game);
        if (!belief)
            qFatal("%s", qPrintable(belief.error().message));
        return *odds::prepare(*belief, {.turns = turns, .measures = {{{measure}}}});
    }

    static QString sharesIn(const game::Game& game, const QString& measure, int turns = 1)
    {
        return sharesOf(odds::solve(forecastOf(game, measure, turns))->measures[0]);
    }

    static Design ambush()
    {
        return designFromText(R"(
variables: [{name: ambush, hidden: yes, least: 0, most: 6}]
flows:
  - name: main
    steps:
      - step: 1
        kind: roll
        secret: yes
        dice: d6
        rows:
          - {faces: 1-2, effects: [{set: ambush, to: 1}], wait: {turns: 2}, go: 2}
          - {faces: 3-4, effects: [{set: ambush, to: 1}], wait: {turns: 4}, go: 2}
          - {faces: 5-6, effects: [{set: ambush, to: 2}], wait: {turns: 5}, go: 2}
      - {step: 2, kind: check, rows: [{when: ambush = 1, outcomes: [ambushed]}, {outcomes: [feint]}], end: yes})");
    }

private slots:
    void usesOnlyWhatHasBeenSeen()
    {
        QSet<QString> secrets;
        for (std::uint64_t seed = 1; seed <= 12; ++seed) {
            game::Game game = gameOf(ambush(), seed);
            secrets << valueIn(game, "ambush");
            QCOMPARE(outcomesOf(*odds::solve(forecastOf(game, "ambush", 9))), "ambushed 2/3, feint 1/3");
            QVERIFY(!game.play(game::NextTurn{}) && !game.play(game::NextTurn{}));
            // Whether it has come by now tells him something.
            QCOMPARE(sharesIn(game, "ambush"),
                     game.position().state().frames.empty() ? "1: 1" : "1: 1/2, 2: 1/2");
        }
        QCOMPARE(secrets.size(), 2);
    }

    void aCardSeenTellsOfTheOneDealtInSecret()
    {
        const Design design = designFromText(R"(
variables: [{name: held, hidden: yes}]
decks: [{name: deck, columns: [{name: pips}], cards: [{name: Low, pips: 1, copies: 2}, {name: High, pips: 2, copies: 2}]}]
flows:
  - name: main
    steps:
      - {step: 1, kind: draw, deck: deck, secret: yes, rows: [{effects: [{set: held, to: pips}]}], go: 2}
      - {step: 2, kind: draw, deck: deck, rows: [{label: Shown}], end: yes})");
        game::Game game = gameOf(design);
        QVERIFY(!game.play(game::answerWith(game.position(), 0)));
        QCOMPARE(sharesIn(game, "held"), "1: 1/3, 2: 2/3");
    }

    void theBackOfARealCardNarrowsIt()
    {
        game::Game game = gameOf(designFromText(R"(
variables: [{name: hint}, {name: drawn}]
decks:
  - name: deck
    columns: [{name: pips}, {name: arrow, back: yes}]
    cards: [{name: A, pips: 1}, {name: B, pips: 2, copies: 2}, {name: C, pips: 3, arrow: 1}]
flows:
  - name: main
    steps:
      - {step: 1, effects: [{set: hint, to: top(deck).arrow}], wait: {turns: 1}, go: 2}
      - {step: 2, kind: draw, deck: deck, rows: [{effects: [{set: drawn, to: pips}]}], wait: {turns: 1}, go: 2})"));
        QVERIFY(!game.play(game::answerWithOption(game.position(), 0)));
        QCOMPARE(sharesIn(game, "drawn"), "1: 1/3, 2: 2/3");
        // It is another card than the one that stood in for it.
        QVERIFY(!game.play(game::NextTurn{}) && !game.play(game::answerWithOption(game.position(), 1)));
        QCOMPARE(sharesIn(game, "drawn"), "1: 1/3, 2: 1/3, 3: 1/3");
    }

    void aRealCardMayBeOneThatTheProgramHadSetAside()
    {
        const Design design = designFromText(R"(
variables: [{name: drawn}]
decks:
  - name: deck
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: pips}]
    cards: [{name: A, pips: 1}, {name: B, pips: 2}, {name: C, pips: 3}]
flows:
  - name: main
    steps:
      - {step: 1, kind: draw, deck: deck, to: aside, go: 2}
      - {step: 2, kind: draw, deck: deck, rows: [{effects: [{set: drawn, to: pips}]}], wait: {turns: 1}, go: 2})");
        for (engine::Value aside = 0; aside < 3; ++aside) {
            game::Game game = gameOf(design);
            game::Answer unseen = game::answerWith(game.position(), aside);
            unseen.giver = game::Answer::Giver::Generator;
            QVERIFY(!game.play(unseen) && !game.play(game::answerWithOption(game.position(), 0)));
            QCOMPARE(sharesIn(game, "drawn"), "2: 1/2, 3: 1/2");
            QVERIFY(!game.play(game::NextTurn{}));
            const engine::Value last = game.position().request.options.front().answer;
            QVERIFY(!game.play(game::answerWith(game.position(), last)));
            QCOMPARE(errorOf(odds::beliefOf(game)), "");
        }
    }

    void aHiddenStartIsGuessedFromItsRange()
    {
        const auto gameWith = [](const QString& reserve) {
            return gameOf(designFromText("variables: [{name: reserve, hidden: yes, " + reserve +
                                         "}]\n"
                                         "flows: [{name: main, steps: [{step: 1, kind: check, end: yes, "
                                         "rows: [{when: reserve > 2, label: Dust}, {label: Calm}]}]}]"));
        };
        QCOMPARE(sharesIn(gameWith("value: 3, least: 1, most: 4"), "reserve"), "3: 1/2, 4: 1/2");
        QCOMPARE(sharesIn(gameWith("value: 4, least: 1, most: 4"), "reserve"), "3: 1/2, 4: 1/2");
        QVERIFY(
            errorOf(odds::beliefOf(gameWith("value: 3"))).startsWith("“Reserve” starts at a hidden value"));
    }

    void aTrailsNumberTellsNothing()
    {
        const Design design = designFromText(R"(
variables: [{name: plan, hidden: yes}]
events: [{name: shot}]
flows:
  - name: main
    steps:
      - {step: 1, secret: yes, effects: [{set: plan, to: d2}, {start: timer, when: plan = 2}], go: 2}
      - {step: 2, effects: [{start: patrol}], end: yes}
  - {name: timer, steps: [{step: 1, secret: yes, wait: {turns: 9}, end: yes}]}
  - {name: patrol, steps: [{step: 1, wait: shot, end: yes}]})");
        game::Game game = gameOf(design);
        QVERIFY(
            !game.play(game::ReportEvent{game::trailsOf(game.position()).first().id, design.events[0].id}));
        QCOMPARE(sharesIn(game, "plan"), "1: 1/2, 2: 1/2");
    }

    void oneSecretComingOutLeavesAnotherAsItWas()
    {
        const game::Game game = gameOf(designFromText(
            "variables: [{name: kept, hidden: yes}, {name: drawn, hidden: yes}, {name: shown}]\n"
            "flows: [{name: main, steps: [{step: 1, effects: [{set: kept, to: d100}, {set: drawn, to: "
            "d100}], go: 2},\n"
            "  {step: 2, effects: [{set: shown, to: drawn}], end: yes}]}]\n"));
        const auto belief = odds::beliefOf(game);
        QCOMPARE(errorOf(belief), "");
        QCOMPARE((*belief)->worlds.size(), 100U);
    }

    void aRunOpensInTheWorldThatItGuessed()
    {
        const game::Game game = gameOf(ambush());
        const odds::Experiment forecast = forecastOf(game, "ambush", 9);
        for (const auto& [outcome, secret] : {std::pair("ambushed", "1"), {"feint", "2"}}) {
            const Result<game::Game> run =
                odds::simulatedGame(forecast, 1, *odds::findRun(forecast, 1, outcome), &game);
            QCOMPARE(errorOf(run), "");
            QCOMPARE(valueIn(*run, "ambush"), secret);
            QCOMPARE(game::Game::open(run->record())->lostEntries(), 0);
        }
    }

    void manySecretsThatComeOutOneByOneAreStillForecast()
    {
        game::Game game = gameOf(designFromText(R"(
opening: deal
sheets:
  - name: blips
    columns: [{name: number}, {name: spotted, type: yes/no}, {name: strength, hidden: not spotted}]
    records: [{number: 1}, {number: 2}, {number: 3}, {number: 4}, {number: 5}, {number: 6}, {number: 7}]
clocks: [{name: turn, phases: [{flow: spot}]}]
flows:
  - {name: deal, steps: [{step: 1, kind: each, among: blips, run: muster, end: yes}]}
  - {name: muster, for: {sheet: blips, as: blip}, steps: [{step: 1, effects: [{set: strength, to: d6}], end: yes}]}
  - name: spot
    steps: [{step: 1, kind: pick, among: blips, where: number = turn, rows: [{effects: [{set: spotted, to: yes}]}], end: yes}])"));
        for (int turn = 2; turn <= 6; ++turn)
            QVERIFY(!game.play(game::NextTurn{}));
        const odds::Odds found = *odds::solve(forecastOf(game, "sum(blips, strength)"), {.runs = 2'000});
        QCOMPARE(found.method, odds::Method::Sampled);
        QCOMPARE(found.measures[0].distribution.size(), 6);
        const double known = valueIn(game, "sum(blips where spotted, strength)").toDouble();
        QVERIFY2(std::abs(found.measures[0].mean->value - known - 3.5) < 0.3,
                 qPrintable(sharesOf(found.measures[0])));
    }
};

CLOCKMAKER_TEST(ForecastTest)
#include "forecast_test.moc"
