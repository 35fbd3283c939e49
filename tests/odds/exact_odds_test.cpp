#include "core/edits/rename.h"
#include "core/odds/exact/chain_odds.h"
#include "core/odds/sweep.h"
#include "core/storage/design_source.h"
#include "tests/odds/solving.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ExactOddsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopIsSolved()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: roll, dice: d6, rows: [{faces: 1, outcomes: [lose]}, {faces: 2-4, outcomes: [again], go: 1}, {faces: 5-6, outcomes: [win]}, {faces: 7, outcomes: [never]}]})");
        QCOMPARE(outcomesOf(found), "lose 1/3, again 1/2, win 2/3, never 0");
        QCOMPARE(exactly(found.unresolved), "0");
    }

    void aCounterInALoopHasAnExactMeanAndAStatedTail()
    {
        const Design design = loadDesign(CLOCKMAKER_SOURCE_DIR "/tests/benchmarks/skirmish.yaml")->design;
        const odds::Odds found = *odds::solve(experimentOf(design, {"steps", "score", "@steps"}));
        QCOMPARE(found.method, odds::Method::Exact);
        const odds::MeasureOdds& steps = found.measures[0];
        QCOMPARE(exactly(*steps.mean), "93/4");
        QCOMPARE(exactly(*found.measures[2].mean), "93/4");
        // The shortest way is 1, 2 or 3, 4, 5: (7/20 + 1/3) * 1/6.
        QVERIFY(sharesOf(steps).startsWith("4: 41/360, "));
        mpq_class total = *steps.tail.exact;
        for (const odds::Share& share : steps.distribution)
            total += *share.chance.exact;
        QVERIFY(total == 1 && steps.tail.value > 0 && steps.tail.value < 1e-6);
        // The score can come back from beyond what was followed, so only its mean is exact.
        QCOMPARE(exactly(*found.measures[1].mean), "-5/4");
        QVERIFY(!found.measures[1].distribution.first().chance.exact);
    }

    void aCounterThatIsSetForgetsWhatWasAdded()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: roll, dice: d3, rows: [{faces: 1, effects: [{add: 1, to: n}], go: 1}, {faces: 2, effects: [{set: n, to: 0}], go: 1}, {faces: 3}]})",
                                        {"n"});
        QCOMPARE(exactly(*found.measures[0].mean), "1/2");
        QVERIFY(std::abs(found.measures[0].distribution.first().chance.value - (2.0 / 3)) < 1e-6);
    }

    void cardsAreNotPutBack()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: draw, deck: pack, effects: [], rows: [{effects: [{add: pips, to: n}], go: 2}]}
      - {step: 2, kind: draw, deck: pack, rows: [{effects: [{add: pips, to: n}]}]})",
                                        {"n"});
        QCOMPARE(sharesOf(found.measures[0]), "2: 1/3, 3: 2/3");
    }

    void forksAndWaitsRunToTheirEnds()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: say, go: [2, 2]}
      - {step: 2, kind: say, wait: {turns: d2}, go: 3}
      - {step: 3, kind: roll, dice: d2, rows: [{faces: 1, outcomes: [hit]}, {faces: 2}]})",
                                        {"turn"});
        QCOMPARE(outcomesOf(found), "hit 3/4");
        QCOMPARE(sharesOf(found.measures[0]), "2: 1/4, 3: 3/4");
    }

    void aRememberedAnswerIsGivenOnceAndListedAsAssumed()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: check, rows: [{when: near, go: 2}, {end: yes}]}
      - {step: 2, kind: choose, rows: [{label: Stay, weight: 3, go: 3}, {label: Go}]}
      - {step: 3, kind: check, rows: [{when: near, outcomes: [still]}, {outcomes: [gone]}]})");
        QCOMPARE(outcomesOf(found), "still 9/40, gone 0");
        QCOMPARE(found.assumptions.size(), 2);
        QCOMPARE(found.assumptions[0].odds, "yes 30%, no 70%");
        QCOMPARE(found.assumptions[1].odds, "Stay 75%, Go 25%");
    }

    void eachTurnStartsTheFlowAgain()
    {
        const QString steps = R"(
      - {step: 1, kind: roll, dice: d2, rows: [{faces: 1, outcomes: [hit], effects: [{add: 1, to: n}]}, {faces: 2}]})";
        const odds::Odds found = solved(steps, {"n", "n >= 2"}, {.turns = 3});
        QCOMPARE(outcomesOf(found), "hit 7/8");
        QCOMPARE(sharesOf(found.measures[0]), "0: 1/8, 1: 3/8, 2: 3/8, 3: 1/8");
        QCOMPARE(exactly(*found.measures[1].mean), "1/2");
    }

    void aSheetIsMeasuredForEachRecord()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: pick, among: squad, as: man, rows: [{effects: [{add: d2, to: man.hits}]}]})",
                                        {"squad.hits"});
        QCOMPARE(found.measures.size(), 2);
        QCOMPARE(sharesOf(found.measures[1]), "0: 1/2, 1: 1/4, 2: 1/4");
    }

    void whatIsCutOffIsNotSpreadOverTheRest()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: roll, dice: d6, effects: [{add: 6, to: n}], rows: [{faces: 1, go: 2}, {faces: 2, go: 3}, {faces: 3-5}]}
      - {step: 2, kind: roll, dice: d6, rows: [{faces: 1, outcomes: [trapped], go: 2}, {faces: 2+, go: 2}]}
      - {step: 3, kind: say, wait: {turns: 1}, go: 3})",
                                        {"n"});
        QCOMPARE(outcomesOf(found), "trapped 1/6");
        QCOMPARE(exactly(found.unresolved), "1/2");
        QCOMPARE(found.cutOffs.size(), 3);
        QCOMPARE(sharesOf(found.measures[0]), "6: 1/2");
        QCOMPARE(exactly(*found.measures[0].mean), "3");
        QCOMPARE(exactly(*found.measures[0].average), "6");
    }

    void aLoopThatReadsItsCounterIsSolvedNumerically()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: roll, dice: d2, rows: [{faces: 1, effects: [{set: n, to: n + 1}], go: 1}, {faces: 2}]})",
                                        {"n"}, {}, {.patience = 0.001});
        QCOMPARE(found.method, odds::Method::Numeric);
        QVERIFY(std::abs(found.measures[0].mean->value - 1) < 1e-9);
        QVERIFY(found.unresolved.value < 1e-9);
    }

    void arithmeticThatRunsOutOfWorkGivesNoWrongOdds()
    {
        const Design design = withSteps(R"(
      - {step: 1, kind: roll, dice: d3, rows: [{faces: 1, effects: [{add: 1, to: n}], go: 1},
                                               {faces: 2, outcomes: [hit]}, {faces: 3}]})");
        const odds::Experiment experiment = experimentOf(design, {"n"});
        const odds::SolverCallbacks callbacks;
        odds::Explorer explorer(experiment, callbacks);
        QVERIFY(explorer.explore(1e6));
        const odds::Exploration found = std::move(explorer).finish();
        QSet<odds::Method> methods;
        for (int step = 0; step < 100; ++step) {
            const auto result = odds::oddsOf(experiment, found, 1e-9 * std::pow(1.15, step), callbacks);
            methods << (result ? result->method : odds::Method::Sampled);
            if (!result)
                continue;
            QVERIFY(std::abs(result->outcomes[0].chance.value - 0.5) < 1e-9);
            QVERIFY(std::abs(result->measures[0].mean->value - 0.5) < 1e-9);
            QVERIFY(std::abs(result->measures[0].distribution[1].chance.value - (2.0 / 9)) < 1e-9);
        }
        QCOMPARE(methods.size(), 3);
    }

    void aLongWalkIsFactorised()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: check, rows: [{when: n = 100, go: 3}, {when: n = -300}, {go: 2}]}
      - {step: 2, kind: say, effects: [{add: d2 * 2 - 3, to: n}], go: 1}
      - {step: 3, kind: say, end: yes}
      - {step: 4, kind: say})",
                                        {}, {.reach = true});
        QCOMPARE(found.steps.size(), 3);
        QVERIFY(std::abs(std::ranges::min(found.steps) - 0.75) < 1e-9);
    }

    void anExplosionOfPositionsIsSimulated()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: say, effects: [{set: n, to: d1000 * 1000 + d1000}], go: 2}
      - {step: 2, kind: check, rows: [{when: n + d2 > 0, outcomes: [done]}]})",
                                        {}, {}, {.runs = 50, .patience = 0.01});
        QCOMPARE(found.method, odds::Method::Sampled);
        QCOMPARE(found.inexactReason, odds::InexactReason::TooManyPositions);
        QCOMPARE(outcomesOf(found), "done about 1");
    }

    void aRollWithTooManyResultsIsSimulated()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: say, effects: [{set: n, to: 1000d1000000}]})",
                                        {"n"}, {}, {.runs = 20});
        QCOMPARE(found.inexactReason, odds::InexactReason::TooManyResults);
        QVERIFY(std::abs(found.measures[0].mean->value - 5e8) < 1e7);
    }

    void aCounterThatCanOverflowIsSimulated()
    {
        const odds::Odds found = solved(R"(
      - {step: 1, kind: say, effects: [{add: 400000000000000, to: n}], go: {to: 1, when: d2 = 1}})",
                                        {"n"}, {}, {.runs = 400});
        QCOMPARE(found.method, odds::Method::Sampled);
        QVERIFY(std::abs(found.unresolved.value - 0.25) < 0.1);
    }

    void aLoopIsNamedInTheOrderThatItRuns()
    {
        const odds::Odds found = solved(" [{step: 1, go: 3}, {step: 2, go: 1}, {step: 3, go: 2}]");
        QVERIFY(found.cutOffs.value(0).message.contains("1 → 3 → 2 → 1"));
    }

    void aSweepNarrowsDownToTheValueThatIsWanted()
    {
        const Design design = withSteps(R"(
      - {step: 1, kind: check, rows: [{when: d1000 <= n, outcomes: [hit]}, {end: yes}]})");
        const odds::Experiment experiment = experimentOf(design);
        const auto swept = odds::sweep(experiment, {{"n"}, 0, 1000, "hit", 0.617});
        QVERIFY(swept && swept->meetsTarget);
        QCOMPARE(swept->points[swept->nearest].value, 617);
        QVERIFY(!odds::sweep(experiment, {{"n"}, 9, 1, "hit"}));
    }

    void aRenameReachesASavedMeasure()
    {
        const Design design =
            withSteps(" []\nanalyses: {saved: [{view: spread, measure: n >= 2}, {measure: wrong}]}");
        QVERIFY(!hasErrors(compile(design)->problems));
        const Result<Design> after = renamed(*compile(design), {.item = design.variables[0].id}, "tally");
        QCOMPARE(after->analyses->saved[0].measure.text, "tally >= 2");
    }

private:
    static Design withSteps(const QString& steps)
    {
        return designFromText(R"(
variables: [{name: n}]
questions: [{name: near, chance: 30}]
sheets: [{name: squad, columns: [{name: hits}], records: [{name: Ann}, {name: Bob}]}]
decks: [{name: pack, columns: [{name: pips}], cards: [{name: Ace, pips: 1, copies: 2}, {name: Two, pips: 2}]}]
flows:
  - name: main
    steps:)" + steps);
    }

    static odds::Odds solved(const QString& steps, const QStringList& measures = {},
                             const odds::Scenario& scenario = {}, const odds::Effort& effort = {})
    {
        return *odds::solve(experimentOf(withSteps(steps), measures, scenario), effort);
    }
};

CLOCKMAKER_TEST(ExactOddsTest)
#include "exact_odds_test.moc"
