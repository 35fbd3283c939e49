// Fixed answers, columns that are set or swept, splits by record and counts of rows.

#include "core/edits/rename.h"
#include "core/edits/renumber.h"
#include "core/odds/milestones.h"
#include "core/odds/simulated_game.h"
#include "core/odds/sweep.h"
#include "tests/odds/solving.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto patrolDesign = R"(
lists: [{name: ranges, names: [near, far]}]
variables: [{name: lost}]
questions:
  - {name: flanked, title: Flanked, chance: 50}
  - {name: foes, type: number, least: 1, most: 3}
  - {name: range, type: ranges}
sheets:
  - name: crew
    columns: [{name: rep, least: 1, most: 6, value: 3}]
    records: [{name: Ann, rep: 5}, {name: Bob, rep: 2}]
flows:
  - name: test
    for: {sheet: crew}
    steps:
      - step: 1
        kind: check
        rows:
          - {when: d6 > it.rep, label: Runs away, outcomes: [runs-away], effects: [{add: 1, to: lost}], end: yes}
          - {label: Yes, outcomes: [stands], end: yes}
  - name: all
    steps:
      - {step: 1, kind: each, among: crew, run: test, end: yes}
  - name: loop
    steps:
      - {step: 1, kind: each, among: crew, as: man, do: 2, end: yes}
      - {step: 2, kind: check, rows: [{when: d6 > man.rep, outcomes: [ducks]}, {outcomes: [fires]}]}
  - name: shoot
    steps:
      - {step: 1, kind: say, effects: [{add record: crew, when: d2 = 1}], go: 2}
      - {step: 2, kind: pick, among: crew, as: target, rows: [{go: 3}]}
      - {step: 3, kind: roll, dice: d6, rows: [{faces: 1-2, outcomes: [hit], end: yes}, {faces: 3-6, end: yes}]}
  - name: ask
    steps:
      - step: 1
        kind: check
        rows:
          - {when: flanked, outcomes: [turns], effects: [{add: foes, to: lost}], end: yes}
          - {outcomes: [holds], end: yes}
  - name: wait
    steps:
      - {step: 1, kind: roll, dice: d6, rows: [{faces: 1-4, outcomes: [quiet], go: 1}, {faces: 5-6, end: yes}]}
)";

} // namespace

class OddsQuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_design = designFromText(patrolDesign); }

    void aFixedAnswerIsAlwaysGiven()
    {
        const odds::Experiment experiment =
            prepared("ask", {.answers = {{{"flanked"}, {"yes"}}, {{"foes"}, {"3"}}}}, {"lost"});
        for (const bool simulates : {false, true}) {
            const odds::Odds found = *odds::solve(experiment, {.simulates = simulates, .runs = 20});
            QCOMPARE(found.outcomes.first().chance.value, 1.0);
            QCOMPARE(found.measures.first().mean->value, 3.0);
            QCOMPARE(found.assumptions.size(), 2);
            QCOMPARE(found.assumptions.first(),
                     (odds::Assumption{"Flanked", "always yes", {"flanked"}, true}));
        }
        for (int number = 1; number <= 8; ++number)
            QCOMPARE(odds::simulatedGame(experiment, 1, number)->position().state().globals.front(), 3);
    }

    void aColumnIsSetForOneRecordOrForAll()
    {
        const auto lost = [this](const Literal& record) {
            const odds::Experiment experiment =
                prepared("all", {.set = {{{"rep"}, {"6"}, {"crew"}, record}}}, {"lost"});
            return exactly(*odds::solve(experiment)->measures.first().mean);
        };
        QCOMPARE(lost({"Bob"}), "1/6");
        QCOMPARE(lost({}), "0");
        const odds::Experiment steady = prepared("all", {.set = {{{"rep"}, {"6"}, {"crew"}}}});
        for (int number = 1; number <= 8; ++number)
            QCOMPARE(odds::simulatedGame(steady, 1, number)->position().state().globals.front(), 0);
    }

    void aColumnIsSweptOverItsRange()
    {
        const odds::SweepOdds swept =
            *odds::sweep(prepared("test", {.subject = {"Bob"}}),
                         {.vary = {"rep"}, .outcome = "stands", .sheet = {"crew"}, .record = {"Bob"}});
        QCOMPARE(swept.varied.title, "Rep of Bob");
        QStringList results;
        for (const odds::SweepPoint& point : swept.points)
            results << exactly(point.result);
        QCOMPARE(results.join(u' '), "1/6 1/3 1/2 2/3 5/6 1");
    }

    void anOutcomeIsSplitByRecord()
    {
        QCOMPARE(split("all", {"runs-away"}), "Ann 1/6, Bob 2/3");
        QCOMPARE(split("all", {"runs-away"}, RecordRole::Subject), "Ann 1/6, Bob 2/3");
        QCOMPARE(split("test", {"runs-away"}), "Ann 1/6, Bob 0");
        QCOMPARE(split("loop", {"ducks"}), "Ann 1/6, Bob 2/3");
        QCOMPARE(split("loop", {.flow = {"loop"}, .step = "2b"}), "Ann 5/6, Bob 1/3");
    }

    void aPickIsSplitByWhatItTakes()
    {
        QCOMPARE(split("shoot", {.flow = {"shoot"}, .step = "2"}),
                 "Ann 5/12, Bob 5/12, Any added to Crew 1/6");
        // No rule reads the target after step 2.
        QCOMPARE(split("shoot", {"hit"}), "Ann 5/36, Bob 5/36, Any added to Crew 1/18");
    }

    void aRowIsCounted()
    {
        const odds::Experiment experiment =
            prepared("wait", {.measures = {{.counted = {"quiet"}},
                                           {.counted = {.flow = {"wait"}, .step = "1"}},
                                           {.counted = {.flow = {"wait"}, .step = "1b"}}}});
        const odds::Odds found = *odds::solve(experiment);
        QCOMPARE(exactly(*found.measures[0].mean), "2");
        QVERIFY(sharesOf(found.measures[0]).startsWith("0: 1/3, 1: 2/9, 2: 4/27"));
        QCOMPARE(exactly(*found.measures[1].mean), "3");
        QCOMPARE(sharesOf(found.measures[2]), "1: 1");
        const odds::Odds sampled = *odds::solve(experiment, {.simulates = true, .runs = 4000});
        QVERIFY(std::abs(sampled.measures[0].mean->value - 2) < 0.15);
    }

    void whatDoesNotExistIsNamed()
    {
        const auto refusal = [this](odds::Scenario scenario) {
            scenario.flow = findByName(m_design.flows, "wait")->id;
            return errorOf(odds::prepare(m_design, scenario));
        };
        QVERIFY(refusal({.answers = {{{"flank"}, {"yes"}}}}).contains("no question called “flank”"));
        QVERIFY(refusal({.answers = {{{"foes"}, {"4"}}}}).contains("from 1 to 3"));
        QVERIFY(refusal({.set = {{{"rep"}, {"2"}, {"crew"}, {"Cid"}}}}).contains("no record “Cid”"));
        QVERIFY(refusal({.set = {{{"aim"}, {"2"}, {"crew"}}}}).contains("no column “aim”"));
        QVERIFY(refusal({.measures = {{.counted = {.flow = {"wait"}, .step = "9"}}}})
                    .contains("no step or row “9”"));
        QVERIFY(refusal({.split = {"quiet"}}).contains("not about any record"));
    }

    void outcomesAreCalledAsAPlayerWould()
    {
        const QHash<QString, QString> titles = odds::outcomeTitles(m_design);
        QCOMPARE(titles["runs-away"], "Runs away");
        QCOMPARE(titles["stands"], "Stands");
    }

    void aSavedAnalysisFollowsRenamesAndRenumbering()
    {
        const auto analysis = [](const QStringList& names) {
            const Name sheet{names[0]};
            const Name column{names[1]};
            const Literal record{names[2]};
            const Milestone row{.flow = {names[5]}, .step = names[6]};
            return Analysis{.flow = {names[5]},
                            .set = {{column, {"4"}, sheet, record}},
                            .answers = {{{names[3]}, {names[4]}}},
                            .split = row,
                            .counted = row,
                            .vary = column,
                            .varySheet = sheet,
                            .varyRecord = record};
        };
        m_design.analyses = SavedAnalyses{{analysis({"crew", "rep", "Ann", "range", "far", "loop", "2b"})}};
        const Sheet crew = m_design.sheets.first();
        const Flow loop = *findByName(m_design.flows, "loop");
        const QList<std::pair<Referent, QString>> renames{
            {{.item = crew.id}, "men"},
            {{.item = crew.columns[0].id}, "nerve"},
            {{.item = crew.records[0].id}, "Amy"},
            {{.item = m_design.questions[2].id}, "reach"},
            {{.item = m_design.lists[0].id, .member = "far"}, "long"},
            {{.flow = loop.id}, "round"},
            {{.step = loop.steps[1].id}, "7"}};
        for (const auto& [what, name] : renames) {
            const Result<Design> result = renamed(*compile(m_design), what, name);
            QCOMPARE(errorOf(result), "");
            m_design = *result;
        }
        QVERIFY(m_design.analyses->saved.first() ==
                analysis({"men", "nerve", "Amy", "reach", "long", "round", "7b"}));
        renumberSteps(m_design, loop.id, {loop.steps[1].id, loop.steps[0].id});
        QCOMPARE(m_design.analyses->saved.first().counted.step, "1b");
    }

private:
    odds::Experiment prepared(const QString& flow, odds::Scenario scenario,
                              const QStringList& measures = {}) const
    {
        scenario.flow = findByName(m_design.flows, flow)->id;
        return experimentOf(m_design, measures, scenario);
    }

    /// The exact odds, unless a simulation disagrees with them.
    QString split(const QString& flow, const Milestone& milestone, std::optional<RecordRole> role = {}) const
    {
        const odds::Experiment experiment = prepared(flow, {.split = milestone, .splitBy = role});
        const QList<odds::RecordOdds> exact = odds::solve(experiment)->split;
        const QList<odds::RecordOdds> sampled =
            odds::solve(experiment, {.simulates = true, .runs = 2000})->split;
        QStringList parts;
        for (qsizetype index = 0; index < exact.size(); ++index) {
            const bool agrees =
                std::abs(exact[index].chance.value - sampled.value(index).chance.value) < 0.04;
            parts << odds::recordText(experiment, exact[index]) + u' ' +
                         (agrees ? exactly(exact[index].chance) : "differs");
        }
        return parts.join(", ");
    }

    Design m_design;
};

CLOCKMAKER_TEST(OddsQuestionsTest)
#include "odds_questions_test.moc"
