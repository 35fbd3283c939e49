#include "tests/chart_content/chart_outline.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRegularExpression>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto commonParts = R"(
settings: [{name: option, type: yes/no}, {name: repeats, value: 0}, {name: supply, value: 7}]
variables:
  - {name: loaded, type: yes/no}
  - {name: shaken, type: yes/no}
  - {name: level, value: 0}
  - {name: tally, value: 3}
events: [{name: contact}, {name: dawn}]
lists: [{name: odds, names: [even, good]}]
questions: [{name: ratio, text: "What are the odds?", type: odds}, {name: enemy_in_sight, text: "Is an enemy in sight?"}]
sheets:
  - name: guns
    columns: [{name: range}, {name: weight}, {name: flaw, hidden: yes}]
    records: [{name: Falcon, range: 12, weight: 555, flaw: 777}, {name: Saker, range: 18}]
decks: [{name: orders, columns: [{name: speed}], cards: [{name: Charge, speed: 3, copies: 2}, {name: Creep, speed: 1}]}]
)";

constexpr auto woundFlow = R"(
  - {name: wound, steps: [{step: 1, kind: roll, dice: d2, rows: [{faces: 1, text: Scratch}, {faces: 2, text: Dead}], end: yes}]})";

/// The outline of the chart of a flow with these steps, without its bold.
QString chartOfSteps(const QString& steps, const QString& more = {}, const Name& flow = {"main"})
{
    const print::ChartContent content = contentOf(
        designFromText(commonParts + ("flows:\n  - {name: main, steps: [" + steps + "]}") + woundFlow + more),
        {.flow = flow});
    return contentFaults(content).isEmpty() ? outlineOf(content).remove("**") : QString();
}

void addRowsOnDataAndNames()
{
    QTest::newRow("the columns that are read")
        << R"({step: 1, kind: each, among: guns, as: gun, where: gun.range > gun.flaw, run: wound, end: yes})"
        << R"(\[Falcon\]12\n +\[Saker\]18)" << "555|777";
    QTest::newRow("cards")
        << R"({step: 1, kind: draw, deck: orders, as: card, rows: [{text: "Move {card.speed} inches."}], end: yes})"
        << R"(\[Charge ×2\]3)" << "Falcon";
    QTest::newRow("starting values")
        << "{step: 1, kind: check, end: yes, rows: [{when: supply > 0, effects: [{add: -1, to: supply}, "
           "{set: tally, to: 1}]}, {text: Starve}]}"
        << "Supply: 7" << "Tally: 3";
    QTest::newRow("a question in the text")
        << R"({step: 1, text: "Is an enemy in sight?", kind: check, rows: [{label: If yes, when: enemy_in_sight, go: 2}, {text: Advance, end: yes}]},
                  {step: 2, text: Fire, end: yes})"
        << R"(Question 1 \[Is an enemy in sight\?\])" << "If yes";
    QTest::newRow("a label that names the case")
        << R"({step: 1, title: "Is it a rout?", kind: check, rows: [{label: A rout, when: level > 2, go: 2}, {text: Stand, end: yes}]},
                  {step: 2, text: Flee, end: yes})"
        << R"(Is it a rout\?\] lead\[Yes)" << "Action";
    QTest::newRow("a step with a name")
        << "{step: Cellar, kind: choose, rows: [{label: Up, go: Hall}, {label: Stay, end: yes}]}, {step: "
           "Hall, text: Light, end: yes}"
        << R"(Table +\[Cellar\] badge\[Choose\])" << "";
    QTest::newRow("a number that nothing names")
        << "{step: 1, text: Begin, go: 2}, {step: 2, text: Finish, end: yes}" << "Ending 2" << "Action 1";
    QTest::newRow("the same waits twice")
        << "{step: 1, text: Left, wait: &both [{event: contact, go: 2}, {event: dawn, go: 3}]}, {step: "
           "2, text: Right, wait: *both},"
           "{step: 3, text: Rest, end: yes}"
        << R"(1w \[Then\])" << R"(Then\].*Then\])";
}

} // namespace

/// Designs that have no words for paper.
class PlainDesignsTest : public QObject {
    Q_OBJECT

private slots:
    void aChartSaysWhatThePlayerNeeds_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("wanted");
        QTest::addColumn<QString>("unwanted");
        QTest::newRow("a call before a change")
            << "{step: 1, effects: [{run: wound}, {add: 1, to: level}], end: yes}" << R"(Do Wound\. Level)"
            << "";
        QTest::newRow("a call between changes")
            << "{step: 1, effects: [{set: tally, to: 2}, {run: wound}, {add: 1, to: level}], end: yes}"
            << R"(Before “level \+1”, do Wound)" << "";
        QTest::newRow("chances that fail alike")
            << "{step: 1, kind: check, end: yes, rows: [{when: loaded, percent: 30, text: Fire, else: 2}, "
               "{when: shaken, percent: 60, text: Run, else: 2}]},"
               "{step: 2, text: Rest, end: yes}"
            << R"(\[If a roll fails\] ->)" << "fails.*fails";
        QTest::newRow("totals beyond a grid")
            << "{step: 1, kind: roll, dice: d3 + level, off table: end row, column: ratio, columns: [even, "
               "good], end: yes,"
               "rows: [{label: Miss, faces: [1-2, 1]}, {label: Hit, faces: [3, 2]}]}"
            << R"(\[1 or less\]Miss\|Miss.*\[3\+\]Hit\|Hit)" << "";
        QTest::newRow("a call before a pick") << "{step: 1, kind: pick, among: guns, effects: [{run: "
                                                 "wound}], rows: [{text: Fire}, {fallback: yes}], end: yes}"
                                              << "Before you pick, do Wound" << "";
        QTest::newRow("two calls") << "{step: 1, effects: [{run: wound, times: 2}, {run: wound}], end: yes}"
                                   << R"(\(twice\)\. Do Wound)" << "";
        QTest::newRow("a repeated call in place")
            << "{step: 1, text: Hit, effects: [{run: wound, times: 2}], end: yes}"
            << R"(next step twice.*Table +\[Wound\])" << "Section";
        QTest::newRow("loops that are switched off")
            << "{step: 1, kind: each, among: guns, as: gun, where: option and gun.range > 1, do: 2, go: 3}, "
               "{step: 2, text: Swab, end: yes},"
               "{step: 3, kind: each, times: repeats, run: wound, go: 4}, {step: 4, text: Rest, end: yes}"
            << "Rest" << "Swab|Scratch|Band";
        QTest::newRow("the end of a pass")
            << "{step: 1, kind: each, times: 2, do: 2, end: yes}, {step: 3, text: Load, end: yes},"
               "{step: 2, kind: roll, dice: d4, rows: [{faces: 1, text: Jam, end: yes}, {faces: 2, text: "
               "Left}, {faces: 3, text: Right}, {faces: 4, text: High}], go: 3}"
            << "Jam. End this pass" << "Stop";
        QTest::newRow("what rows share, when none may apply")
            << "{step: 1, kind: check, end: yes, rows: [{when: loaded, text: Fire, effects: [{add: 1, to: "
               "level}]},"
               "{when: shaken, text: Run, effects: [{add: 1, to: level}]}]}"
            << "If a line applies: Level" << "";
        QTest::newRow("chances of a no")
            << R"({step: 1, title: "Steady?", kind: check, end: yes, rows: [{label: "No", when: level = 1, percent: 10, go: 2},
                  {label: "No", when: level = 2, percent: 40, go: 2}, {label: "Yes"}]}, {step: 2, text: Flee, end: yes})"
            << "40%" << "Yes->";
        QTest::newRow("chances of the opposite of the title")
            << R"({step: 1, title: "Does he hold?", kind: check, end: yes, rows: [{when: level = 1, percent: 20, text: He runs.},
                  {when: level = 2, percent: 60, text: He runs.}, {text: He stays.}]})"
            << "Made->.* Failed->" << "Yes->";
        QTest::newRow("priorities and rows in order")
            << "{step: 1, kind: pick, among: guns, priorities: [{most: range}, {least: weight}], end: yes,"
               "rows: [{when: loaded, text: Fire}, {when: shaken, text: Run}, {text: Wait}, {fallback: yes}]}"
            << R"(first that applies.*\n +1 \[.*\n +2 \[)" << "";
        QTest::newRow("a pick that may find none")
            << "{step: 1, kind: pick, among: guns, rows: [{text: Fire}, {fallback: yes}], end: yes}"
            << R"(\[If none\] =\[Nothing\])" << "Found";
        QTest::newRow("combat results")
            << "{step: 1, kind: roll, dice: d3, column: ratio, columns: [even, good], end: yes, rows: ["
               R"({label: AE, faces: [1, ""], text: Remove him.}, {label: Attacker retreats, faces: [2, 1]},)"
               R"({faces: [3, 2], text: Both sides lose a step and then fall back by two whole hexes.}, {label: AE, faces: ["", 3], go: 2}]},)"
               "{step: 2, text: Advance, end: yes}"
            << R"(\[1\]AE\|Attacker retreats\n +\[2\]Attacker retreats\|(\w)\n +\[3\]\1\|(?!AE)(\w)\n +\[AE\] =\[Remove him\]\n +\[\1\] =\[Both.*\n +\[\2\].*->)"
            << "";
        addRowsOnDataAndNames();
    }

    void aChartSaysWhatThePlayerNeeds()
    {
        QFETCH(QString, steps);
        QFETCH(QString, wanted);
        QFETCH(QString, unwanted);
        const QString chart = chartOfSteps(steps);
        const auto has = [&chart](const QString& pattern) {
            return chart.contains(
                QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption));
        };
        QVERIFY2(has(wanted) && (unwanted.isEmpty() || !has(unwanted)), qPrintable(chart));
    }

    void aSectionSaysItsTitleAndItsOccasionOnce()
    {
        const QString chart = chartOfSteps("{step: 1, title: Main, text: Halt, end: yes}", R"(
actions: [{name: shot, title: A figure is shot at, flow: wound}]
clocks: [{name: turn, runs while: loaded, phases: [{flow: main, when: loaded}]}])",
                                           {});
        QVERIFY2(chart.contains("lead[A figure is shot at]"), qPrintable(chart));
        QCOMPARE(chart.count("[Main]"), 1);
        QCOMPARE(chart.count("loaded"), 1);
    }
};

CLOCKMAKER_TEST(PlainDesignsTest)
#include "plain_designs_test.moc"
