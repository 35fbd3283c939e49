#include "core/odds/forecast/inference.h"
#include "core/odds/histogram.h"
#include "core/odds/sample.h"
#include "core/odds/simulated_game.h"
#include "tests/odds/solving.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class SimulationTest : public QObject {
    Q_OBJECT

private slots:
    void aSeedGivesTheSameWithAnyNumberOfThreads()
    {
        const odds::Experiment experiment = patrol({.turns = 4});
        const auto summary = [&experiment](std::uint64_t seed, int threads) {
            const odds::Odds found =
                *odds::solve(experiment, {.simulates = true, .runs = 3000, .seed = seed, .threads = threads});
            return outcomesOf(found) + sharesOf(found.measures[0]) + exactly(*found.measures[0].mean);
        };
        QCOMPARE(summary(7, 5), summary(7, 1));
        QVERIFY(summary(8, 1) != summary(7, 1));
    }

    void aHistogramStaysBoundedInAnyOrder()
    {
        odds::Histogram rising(3);
        odds::Histogram falling(3);
        odds::Histogram rest(3);
        for (int value = 1; value <= 10; ++value) {
            rising.add(value);
            (value % 2 == 0 ? falling : rest).add(11 - value);
        }
        falling.merge(rest);
        for (const odds::Histogram& histogram : {rising, falling}) {
            const odds::MeasureOdds measure = histogram.estimate(10, true);
            QCOMPARE(sharesOf(measure), "1: about 0.1, 2: about 0.1, 3: about 0.1");
            QCOMPARE(measure.tail.value, 0.7);
            QCOMPARE(measure.mean->value, 5.5);
        }
    }

    void theIntervalIsWilsons()
    {
        const odds::Interval interval = *odds::estimatedChance(50, 100).interval;
        QVERIFY(std::abs(interval.low - 0.4038) < 1e-4 && std::abs(interval.high - 0.5962) < 1e-4);
    }

    void valuesAreFollowedTurnByTurn()
    {
        const Design design = designFromText("variables: [{name: n}]\nflows: [{name: main, steps: [{step: 1, "
                                             "kind: say, effects: [{add: 2, to: n}]}]}]");
        const odds::Odds found =
            *odds::solve(experimentOf(design, {"n"}, {.turns = 3, .byTurn = true}), {.runs = 5});
        QList<double> means;
        for (const std::optional<odds::TurnSummary>& turn : found.measures[0].byTurn)
            means << turn->mean;
        QCOMPARE(means, (QList<double>{0, 2, 4, 6}));
    }

    void itGivesEstimatesAndCanBeCancelled()
    {
        std::int64_t estimated = 0;
        const odds::SolverCallbacks callbacks{
            [&estimated] { return estimated > 0; },
            [&estimated](const odds::Odds& early) { estimated = early.runs; }};
        QVERIFY(!odds::solve(patrol(), {.simulates = true, .runs = odds::maxRuns}, callbacks));
        QVERIFY(estimated > 0);
    }

    void aFlowThatNeverEndsGetsABoundedAnswer()
    {
        const Design design = designFromText(
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d2, rows: [{faces: 1-2, go: 1}]}]}]");
        QCOMPARE(odds::solve(experimentOf(design), {.simulates = true, .runs = 2})->unresolved.value, 1);
        const odds::Odds hurried = *odds::solve(
            experimentOf(design),
            {.simulates = true, .runs = odds::maxRuns, .timeLimit = std::chrono::milliseconds(50)});
        QVERIFY(hurried.isOutOfTime);
        QVERIFY(odds::methodText(hurried).contains("time limit"));
    }

    void aSimulatedRunIsPlayedAgainAsAGame_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("flow");
        QTest::newRow("a flow in each turn") << "frontier-patrol" << "event";
        QTest::newRow("events") << "paragraph-battle" << "";
        QTest::newRow("cards and questions") << "fort-defence" << "";
        QTest::newRow("secrets") << "air-defence" << "";
    }

    void aSimulatedRunIsPlayedAgainAsAGame()
    {
        QFETCH(QString, example);
        QFETCH(QString, flow);
        const Design design = exampleDesign(example);
        const odds::Experiment experiment = *odds::prepare(
            design, {.flow = flow.isEmpty() ? FlowId{} : findByName(design.flows, flow)->id, .turns = 4});
        const std::atomic<bool> never = false;
        odds::Sampler sampler(experiment, 5, never);
        odds::Sample sample(experiment);
        for (std::int64_t number = 1; number <= 3; ++number) {
            sampler.play(number, sample);
            const Result<game::Game> game = odds::simulatedGame(experiment, 5, number);
            QVERIFY2(game, game ? "" : qPrintable(game.error().message));
            const engine::State& played = game->position().state();
            const engine::State& simulated = sampler.lastRun().state();
            QVERIFY(played.globals == simulated.globals && played.tables == simulated.tables);
            QVERIFY(played.cards == simulated.cards && played.turns == simulated.turns);
        }
    }

    void aForecastGoesOnFromAGame()
    {
        const Design design = designFromText(R"(
variables: [{name: n}]
clocks: [{name: turn, phases: [{flow: main}]}]
flows: [{name: main, steps: [{step: 1, kind: say, effects: [{add: d2, to: n}]}]}])");
        game::Game game = *game::Game::begin("A", compile(design), 1,
                                             {.setUp = {game::SetTo{design.variables[0].id, {"10"}}}});
        const odds::Experiment forecast =
            *odds::prepare(*odds::beliefOf(game), {.turns = 1, .measures = {{{"n"}}}});
        QCOMPARE(sharesOf(odds::solve(forecast)->measures[0]), "12: 1/4, 13: 1/2, 14: 1/4");
        const Result<game::Game> played = odds::simulatedGame(forecast, 1, 1, &game);
        QVERIFY(played && played->position().turn() == 2 && played->position().state().globals[0] >= 12);
    }

    void aRunWithAnOutcomeIsFound()
    {
        const odds::Experiment experiment = patrol();
        const std::optional<std::int64_t> number = odds::findRun(experiment, 1, "ambush");
        QVERIFY(number);
        QVERIFY(odds::simulatedGame(experiment, 1, *number)->position().state().globals !=
                experiment.start.globals);
    }

private:
    static odds::Experiment patrol(odds::Scenario scenario = {})
    {
        const Design design = exampleDesign("frontier-patrol");
        scenario.flow = findByName(design.flows, "event")->id;
        return experimentOf(design, {"warriors_fought"}, scenario);
    }
};

CLOCKMAKER_TEST(SimulationTest)
#include "simulation_test.moc"
