#include "core/model/lookup.h"
#include "core/render/diagram/box_content.h"
#include "core/wording/step_describer.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class BoxContentTest : public QObject {
    Q_OBJECT

    /// The heading and the lines of the box of step 1, with its tags in square brackets.
    static QString boxOf(const QString& steps)
    {
        const Design design = testing::designFromText(R"(
settings: [{name: zeal, value: 20}]
variables: [{name: level}, {name: alarm, title: The alarm is raised, type: yes/no}]
sheets: [{name: men, columns: [{name: awake, type: yes/no}, {name: rank}]}]
flows:
  - {name: reaction, title: The men react, steps: [{step: 1}]}
  - {name: main, steps: [)" + steps + ", {step: 2}, {step: 3}]}");
        const Flow& flow = design.flows.last();
        const BoxContent box = describeBox(*findStepByLabel(flow, "1"), StepDescriber(design, flow));
        QStringList lines{box.heading};
        for (const BoxLine& line : box.lines) {
            QStringList parts = QStringList{line.key, line.text, line.chance} + line.details;
            for (const BoxTag& tag : line.tags)
                parts << u'[' + tag.text + u']';
            if (line.link)
                parts << "→";
            if (!line.isTab)
                lines << parts.join(u' ').simplified();
        }
        return lines.join(" | ");
    }

private slots:
    void aBoxSaysEachThingOnce_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("box");
        const auto add = [](const char* name, const char* steps, const char* box) {
            QTest::newRow(name) << steps << box;
        };
        add("a setting's percentage",
            "{step: 1, kind: check, rows: [{label: Try, when: alarm, percent: zeal, go: 2}]}",
            "Check | a Try 20% if the alarm is raised →");
        add("a shared else",
            "{step: 1, kind: check, rows: [{when: alarm, percent: 80, go: 2, else: 3}, {percent: 5, else: "
            "3}]}",
            "Check | a If the alarm is raised 80% → | b By chance 5% | if one of these chances fails →");
        add("a yes or a no",
            "{step: 1, kind: choose, gives: alarm, go: 2, rows: [{label: 'Yes', value: yes, outcomes: "
            "[loud]}]}",
            "Choose | Settles whether the alarm is raised. | a Yes [loud] | Then →");
        add("bookkeeping", "{step: 1, bookkeeping: yes, summary: Tidy up., effects: [{set: level, to: 0}]}",
            "Say | Tidy up.");
        add("a pick",
            "{step: 1, kind: pick, among: men, as: guard, where: awake, priorities: [{most: rank, label: "
            "Senior}], "
            "rows: [{label: Found}]}",
            "Pick | Pick a man that is awake. | 1. Senior. | a Found");
        add("a loop in a like loop",
            "{step: A, kind: each, among: men, do: 1}, {step: 1, kind: each, among: men, as: foe, do: 2}",
            "For each man as the foe | Each time → | Afterwards [next man]");
        add("a call", "{step: 1, text: Fire., effects: [{run: reaction}]}", "Say | Fire. [The men react]");
        add("long faces",
            "{step: 1, kind: roll, dice: d6, rows: [{faces: '{count(men where awake) + level} or less', "
            "label: Hit}]}",
            "Roll | Hit (the number of men that are awake) plus the level or less");
        add("a say with a wait", "{step: 1, text: Rest., rows: [{wait: {turns: 2}}], go: 2}",
            "Say | Rest. [after 2 turns] →");
    }

    void aBoxSaysEachThingOnce()
    {
        QFETCH(const QString, steps);
        QTEST(boxOf(steps), "box");
    }
};

CLOCKMAKER_TEST(BoxContentTest)
#include "box_content_test.moc"
