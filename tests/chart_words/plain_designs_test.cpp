// Designs that have no words for paper.

#include "tests/chart_words/worded_steps.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::print;
using namespace clockmaker::testing;

namespace {

Design raiderWith(const QString& steps)
{
    return designFromText(R"(clockmaker: 2
lists: [{name: tempers, names: [wary, steady, bold]}]
variables:
  - {name: gold}
  - {name: ships}
  - {name: arrival}
  - {name: alarm, type: yes/no}
  - {name: loaded, type: yes/no}
  - {name: broken, title: The sight is broken, type: yes/no}
  - {name: temper, title: Temper of the chief, type: tempers}
questions: [{name: is_he_awake, text: "Is he awake?"}, {name: armed, title: he is armed}]
events: [{name: rout, title: a unit breaks}]
sheets: [{name: boats, columns: [{name: leaks, title: has a leak, type: yes/no}]}]
flows:
  - name: f
    for: {sheet: boats, as: boat}
    locals: [{name: kept}]
    steps: [)" + steps + R"(]
  - name: rob
    parameters: [{name: old_gold}]
    steps: [{step: 1, effects: [{set: gold, to: 0}, {add: old_gold, to: ships}]}]
)");
}

} // namespace

class PlainDesignsTest : public QObject {
    Q_OBJECT

private slots:
    void aStepReadsAs_data();
    void aStepReadsAs();
    void anArgumentThatTheFlowChangesIsNamed();
    void aWaitForAnEventHasAVerb();
};

void PlainDesignsTest::aStepReadsAs_data()
{
    QTest::addColumn<QString>("steps");
    QTest::addColumn<QString>("lines");
    const auto row = [](const char* name, const char* steps, const char* lines) {
        QTest::newRow(name) << QString(steps) << QString(lines);
    };
    row("a label does not hide a bound",
        "{step: 1, kind: check, rows: [{label: Ships 2, when: ships > 1, text: Sail.}]}",
        "2+ ships | **Sail**");
    row("a label does not hide a denial or an alternative",
        "{step: 1, kind: roll, dice: d6, modifiers: [{label: Alarm, when: not alarm, amount: 1},"
        "{label: Alarm, when: alarm or loaded, amount: 2}]}",
        "Roll | D6 / Not alarm | **+1** / Alarm or loaded | **+2**");
    row("an answer may deny in one word",
        "{step: 1, title: 'Alarm?', kind: check, rows: [{label: 'Yes, and unloaded', when: alarm and not "
        "loaded}]}",
        "Alarm? / Yes, and unloaded");
    row("a denial does not give an order",
        "{step: 1, text: Sound no alarm., effects: [{set: alarm, to: yes}]}", "Sound no alarm. Now alarm");
    row("nor does an opposite", "{step: 1, text: Swap the unloaded gun., effects: [{set: loaded, to: yes}]}",
        "Swap the unloaded gun. Now loaded");
    row("nor a number that counts something else",
        "{step: 1, text: Move 1 hex and seize the gold., effects: [{add: 1, to: gold}]}",
        "Move 1 hex and seize the gold. Gold +1");
    row("a text about the thing changed is enough",
        "{step: 1, text: The sight is smashed., effects: [{set: broken, to: yes}]}", "The sight is smashed");
    row("a number that the player needs stays", R"({step: 1, text: "There are {gold} raiders at the gate."})",
        "There are (gold) raiders at the gate");
    row("a number that its sentence names",
        R"({step: 1, text: "Go home in turn {turn()} with {ships} fine ships."})",
        "Go home this turn with so many fine ships");
    row("a local that is set on one way only",
        "{step: 0, kind: check, rows: [{when: alarm, go: 2}, {go: 1}]},"
        "{step: 2, effects: [{set: kept, to: gold}], go: 1}, {step: 1, effects: [{add: kept, to: ships}]}",
        "Add kept to ships");
    row("a local that is kept over a wait",
        "{step: 0, effects: [{set: kept, to: gold}], wait: rout, go: 1}, {step: 1, effects: [{add: kept, to: "
        "ships}]}",
        "Add kept to ships");
    row("a local that a called flow outdates",
        "{step: 1, effects: [{set: kept, to: gold}, {run: rob}, {add: kept, to: ships}]}",
        "Kept = gold, add kept to ships");
    row("a state that ends", "{step: 1, effects: [{set: loaded, to: no}, {set: broken, to: no}]}",
        "No longer loaded, the sight is no longer broken");
    row("a proviso has a subject", "{step: 1, effects: [{add: 1, to: gold, when: leaks}]}",
        "If the boat has a leak, gold +1");
    row("a verb agrees with the word for a record",
        R"({step: 0, kind: pick, among: boats, as: prize, go: 1}, {step: 1, text: "{prize} have no oars."})",
        "The prize has no oars");
    row("a pick with no priorities", "{step: 1, kind: pick, among: boats, as: prize}",
        "Pick / Pick at random a boat (“the prize”)");
    row("turns", "{step: 1, kind: check, rows: [{when: arrival = turn() - 1}, {when: arrival < turn()}]}",
        "Arrival is last turn / Arrival is before this turn");
    row("a loop that its title counts", "{step: 1, title: Each ship, kind: each, times: ships}",
        "**Each ship**");
    row("what is not about the record", "{step: 1, kind: each, among: boats, where: gold > 3 and leaks}",
        "**For each boat** that has a leak (if gold 4+)");
    row("what every row tests",
        "{step: 1, title: How, kind: check, rows: [{when: temper = wary, label: Hide}, {when: temper = bold, "
        "label: Go}]}",
        "How / Temper of the chief: / Wary | **Hide** / Bold | **Go**");
    row("no stray word is bold",
        "{step: 1, kind: check, rows: [{when: alarm, label: Knives only, text: He will only fight with his "
        "knives.}, {}]}",
        "Alarm | He will only fight with his knives / Otherwise");
    row("a pool", "{step: 1, title: Nerve, kind: roll, dice: 2d6cs<=4, rows: [{faces: 1}, {faces: 0}]}",
        "Nerve | 2D6 / Each die at or under 4 passes / Pass 1 / Pass 0");
    row("a secret", "{step: 1, title: Plan, kind: roll, dice: d6, secret: yes}", "Plan | D6 / **In secret**");
    row("an article's roll",
        R"({step: 1, text: "Is he there? Throw D6.", kind: roll, dice: d6, rows: [{faces: "1, 2, 3"},)"
        R"({faces: "4, 6", text: "He hides. When a unit breaks, go to {#1}.", wait: rout, go: 1}]})",
        "Is he there? | D6 / 1–3 / 4, 6 | **He hides**");
    row("an article's question",
        R"({step: 1, text: "Is he awake?", kind: check, rows: [{label: If no, when: not is_he_awake, text: "If no, go to {#1}.", go: 1},)"
        R"({when: is_he_awake and armed, percent: 70, text: "If yes and he is armed, he fires (70%)."}]})",
        "Is he awake? / No / Armed | 70% | **He fires**");
}

void PlainDesignsTest::aStepReadsAs()
{
    QFETCH(QString, steps);
    QFETCH(QString, lines);
    QCOMPARE(linesOf(raiderWith(steps)).join(" / "), lines);
}

void PlainDesignsTest::anArgumentThatTheFlowChangesIsNamed()
{
    const PrintedDesign printed(raiderWith("{step: 1, effects: [{run: rob, with: {old_gold: gold}}]}"), {});
    const Flow& flow = printed.design().flows.first();
    const Step& step = flow.steps.first();
    QCOMPARE(ChartWording(printed, flow).termsOf(step, step.effects.first(), true), "gold as the old gold");
}

void PlainDesignsTest::aWaitForAnEventHasAVerb()
{
    const PrintedDesign printed(raiderWith("{step: 1, wait: rout, go: 1}"), {});
    const Flow& flow = printed.design().flows.first();
    const Step& step = flow.steps.first();
    Wait wait;
    wait.event.text = "rout";
    QCOMPARE(withoutStyle(ChartWording(printed, flow).waitOf(step, wait)), "Wait until a unit breaks");
}

CLOCKMAKER_TEST(PlainDesignsTest)
#include "plain_designs_test.moc"
