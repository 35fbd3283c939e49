// What the idioms mean for a run's start and end, and for what a forecast may know.

#include "core/odds/forecast/inference.h"
#include "core/odds/simulated_game.h"
#include "core/odds/sweep.h"
#include "core/storage/design_source.h"
#include "tests/odds/solving.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// `steps` come before a wait, after which a card is drawn and its pips are kept.
Design cardsAfter(const QString& steps)
{
    return designFromText(R"(
variables: [{name: drawn}]
decks:
  - name: pack
    piles: [draw, discard, aside]
    face down: [aside]
    columns: [{name: pips}, {name: red, type: yes/no, back: yes}]
    cards: [{name: One, pips: 1, red: yes}, {name: Two, pips: 2, red: yes, copies: 2}, {name: Three, pips: 3}]
flows:
  - name: main
    steps:
      - )" + steps + R"(
      - {step: 8, kind: say, wait: {turns: 1}, go: 9}
      - {step: 9, kind: draw, deck: pack, rows: [{effects: [{set: drawn, to: pips}]}], end: yes})");
}

odds::Experiment forecastFrom(const game::Game& game, const QString& measure)
{
    return *odds::prepare(*odds::beliefOf(game), {.turns = 1, .measures = {{{measure}}}});
}

game::Answer cardFrom(game::Answer::Giver giver, const game::Game& game, engine::Value card)
{
    game::Answer answer = game::answerWith(game.position(), card);
    answer.giver = giver;
    return answer;
}

/// The odds of the card to come, once the first request has been answered with `card`.
QString nextCard(const QString& steps, engine::Value card,
                 game::Answer::Giver giver = game::Answer::Giver::Generator)
{
    game::Game game = gameOf(cardsAfter(steps));
    if (const Failure failure = game.play(cardFrom(giver, game, card)))
        return failure->message;
    return sharesOf(odds::solve(forecastFrom(game, "drawn"))->measures[0]);
}

constexpr auto lookAtTheBack = "{step: 1, kind: check, rows: [{when: top(pack).red}, {}], go: 8}";

} // namespace

class IdiomOddsTest : public QObject {
    Q_OBJECT

private slots:
    void aForecastKnowsOnlyTheBackOfACardThatWasLookedAt()
    {
        QCOMPARE(nextCard(lookAtTheBack, 0), "1: 1/3, 2: 2/3");
        QCOMPARE(nextCard(lookAtTheBack, 1), "1: 1/3, 2: 2/3");
        QCOMPARE(nextCard(lookAtTheBack, 2), "3: 1");
    }

    void aForecastKnowsTheCardThatThePlayerLookedAtAndNamed()
    {
        const QString lookAtTheFace = "{step: 1, kind: check, rows: [{when: top(pack).pips > 0}], go: 8}";
        QCOMPARE(nextCard(lookAtTheFace, 0, game::Answer::Giver::Player), "1: 1");
        QCOMPARE(nextCard(lookAtTheFace, 0), "1: 1/3, 2: 2/3");
    }

    void aForecastKnowsOnlyTheBackOfACardThatWasSetAside()
    {
        const QString setAside = "{step: 1, kind: draw, deck: pack, to: aside, rows: [{}], go: 8}";
        QCOMPARE(nextCard(setAside, 0), "1: 2/9, 2: 4/9, 3: 1/3");
        QCOMPARE(nextCard(setAside, 1), nextCard(setAside, 0));
    }

    void aForecastKnowsACardThatWasSeenAndPutBack()
    {
        const QString putBack =
            "{step: 1, kind: draw, deck: pack, rows: [{effects: [{move card: card, put: %1}]}], go: 8}";
        QCOMPARE(nextCard(putBack.arg("top"), 0), "1: 1");
        QCOMPARE(nextCard(putBack.arg("bottom"), 0), "2: 2/3, 3: 1/3");
    }

    void aRunOfAForecastHasTheCardThatItGuessed()
    {
        game::Game game = gameOf(cardsAfter(lookAtTheBack));
        QVERIFY(!game.play(cardFrom(game::Answer::Giver::Generator, game, 0)));
        const odds::Experiment forecast = forecastFrom(game, "drawn");
        QSet<QString> drawn;
        for (int number = 1; number <= 12; ++number)
            drawn << valueIn(*odds::simulatedGame(forecast, 1, number, &game), "drawn");
        QCOMPARE(drawn, (QSet<QString>{"1", "2"}));
    }

    void aForecastOfAnExampleCountsTheTruePositionAsPossible_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* example :
             {"card-rival", "insurgents", "reaction-test", "bomber-mission", "six-nations"})
            QTest::newRow(example) << example;
    }

    void aForecastOfAnExampleCountsTheTruePositionAsPossible()
    {
        QFETCH(QString, example);
        const odds::Experiment games =
            *odds::prepare(loadDesign("example:" + example)->design, {.turns = 12});
        for (int number = 1; number <= 3; ++number) {
            const Result<game::Game> game = odds::simulatedGame(games, 1, number);
            QCOMPARE(errorOf(game), "");
            const auto belief = odds::beliefOf(*game);
            QCOMPARE(errorOf(belief), "");
            QVERIFY(std::ranges::count((*belief)->worlds, game->position().state(), &odds::World::state) ==
                    1);
        }
    }

    void whatIsPendingCountsAsLanded()
    {
        const Design design = designFromText(R"(
variables: [{name: level, least: 0, most: 5}]
flows: [{name: main, steps: [{step: 1, kind: say, effects: [{add: 2, to: level, later: yes}], end: yes}]}])");
        QCOMPARE(sharesOf(odds::solve(experimentOf(design, {"level"}))->measures[0]), "2: 1");
        const odds::Odds byTurn =
            *odds::solve(experimentOf(design, {"level"}, {.turns = 3, .byTurn = true}), {.runs = 2});
        QList<double> means;
        for (const std::optional<odds::TurnSummary>& summary : byTurn.measures[0].byTurn)
            means << summary->mean;
        QCOMPARE(means, (QList<double>{0, 2, 4, 5}));
        QCOMPARE(sharesOf(odds::solve(forecastFrom(gameOf(design), "level"))->measures[0]), "2: 1");
    }

    void aTriggerBeginsFromTheValuesThatAreTried()
    {
        const Design design = designFromText(R"(
variables: [{name: losses, least: 0, most: 3}]
triggers: [{name: shaken, when: losses >= 2, flow: panic}]
flows:
  - {name: main, steps: [{step: 1, kind: say, effects: [{add: d2, to: losses}], end: yes}]}
  - {name: panic, steps: [{step: 1, kind: say, rows: [{outcomes: [panic]}], end: yes}]})");
        QStringList results;
        const odds::SweepOdds swept =
            *odds::sweep(experimentOf(design), {.vary = {"losses"}, .outcome = "panic"});
        for (const odds::SweepPoint& point : swept.points)
            results << exactly(point.result);
        QCOMPARE(results.join(u' '), "1/2 1 0 0");
    }

    void rollingAgainIsSolvedAsALoop()
    {
        const Design design = designFromText(R"(
flows:
  - name: main
    steps:
      - {step: 1, kind: roll, dice: d6, rows: [{faces: 1-2, outcomes: [hit]}, {faces: 3-5}, {faces: 6, outcomes: [again], roll again: yes}], end: yes})");
        const odds::Odds found =
            *odds::solve(experimentOf(design, {}, {.measures = {{.counted = {"again"}}}}));
        QCOMPARE(outcomesOf(found), "hit 2/5, again 1/6");
        QCOMPARE(exactly(*found.measures[0].mean), "1/5");
    }

    void aJudgedPriorityIsListedAsGoingByLot()
    {
        const Design design = designFromText(R"(
sheets: [{name: foes, records: [{name: Ann}, {name: Bob}]}]
flows: [{name: main, steps: [{step: 1, kind: pick, among: foes, priorities: [{judged: nearest}], end: yes}]}])");
        const odds::Odds found =
            *odds::solve(experimentOf(design, {}, {.split = {.flow = {"main"}, .step = "1"}}));
        QCOMPARE(exactly(found.split.first().chance), "1/2");
        QCOMPARE(found.assumptions, (QList<odds::Assumption>{{"Main, step 1: nearest", "judged by lot"}}));
    }
};

CLOCKMAKER_TEST(IdiomOddsTest)
#include "idiom_odds_test.moc"
