#include "core/edits/excerpt.h"
#include "core/edits/extraction.h"
#include "core/edits/links.h"
#include "core/edits/placing.h"
#include "core/formats/text_form/text_form.h"
#include "core/model/lookup.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const QString patrol = R"(
variables: [{name: score, value: 0}]
flows:
  - name: patrol
    steps:
      - {step: 1, kind: say, text: "See {#2}.", go: 2}
      - step: 2
        title: Scout
        kind: roll
        dice: d6
        rows:
          - {faces: 1-2, go: 3}
          - {faces: 3-4, go: 5}
          - {faces: 5-6, effects: [{add: 1000, to: score}], end: yes}
      - {step: 3, kind: say, effects: [{add: 1, to: score}], go: 4}
      - {step: 4, kind: say, effects: [{add: 10, to: score}], end: yes}
      - {step: 5, kind: say, effects: [{add: 100, to: score}], go: 4}
)";

QList<StepId> labelled(const Design& design, const QStringList& labels)
{
    QList<StepId> steps;
    for (const QString& label : labels)
        steps << findStepByLabel(design.flows[0], label)->id;
    return steps;
}

Result<Extraction> extracted(const Design& design, const QStringList& labels)
{
    const QList<StepId> steps = labelled(design, labels);
    return extractFlow(design, design.flows[0].id, {steps.begin(), steps.end()});
}

QString scoreAfter(const Design& design, std::int64_t roll)
{
    ScriptedPlay play(design);
    play.start("patrol");
    const QString lacking = play.play({.dice = {roll}});
    return play.problems() + lacking + play.value("score");
}

Design throughText(const Design& design, const QStringList& labels)
{
    return *readExcerpt(writeDesign(excerptOf(design, design.flows[0].id, {labelled(design, labels)})));
}

} // namespace

class ArrangingTest : public QObject {
    Q_OBJECT

private slots:
    void aStepThatGivesAParameterIsNotExtractedFromItsReader()
    {
        const Design design = testing::designFromText(R"(
variables: [{name: out}]
flows:
  - name: main
    parameters: [{name: n}]
    steps:
      - {step: 1, kind: roll, dice: d2, gives: n, rows: [{faces: 1, value: 5}, {faces: 2, value: 7}], go: 2}
      - {step: 2, effects: [{set: out, to: n}]})");
        const Result<Extraction> extraction = extracted(design, {"1"});
        QVERIFY(!extraction && extraction.error().message.contains("share the local value “n”"));
    }

    void anExtractedFlowPlaysAsBefore()
    {
        const Design design = designFromText(patrol);
        for (const QStringList& labels : QList<QStringList>{
                 {"3"}, {"4"}, {"2"}, {"1", "2"}, {"2", "3", "5"}, {"1", "2", "3", "4", "5"}}) {
            const Result<Extraction> done = extracted(design, labels);
            QCOMPARE(errorOf(done), "");
            QCOMPARE(done->design.flows[0].steps.size(), 6 - labels.size());
            for (const auto& [roll, score] : {std::pair(1, "11"), {3, "110"}, {5, "1000"}})
                QCOMPARE(scoreAfter(done->design, roll), score);
        }
    }

    void aTrailThatNoRowLeadsOnStillEndsOnceExtracted()
    {
        const Design design = designFromText(R"(
variables: [{name: score, value: 0}]
flows:
  - name: patrol
    steps:
      - {step: 1, kind: check, rows: [{when: d6 > 3, go: 2}]}
      - {step: 2, kind: say, effects: [{add: 10, to: score}], end: yes}
)");
        const Result<Extraction> done = extracted(design, {"1"});
        QCOMPARE(errorOf(done), "");
        QCOMPARE(scoreAfter(done->design, 1), "0");
        QCOMPARE(scoreAfter(done->design, 6), "10");
    }

    void aCitationAcrossTheCutBecomesPlainWords()
    {
        const Result<Extraction> done =
            extracted(designFromText(QString(patrol)
                                         .replace("{#2}", "{#2}, {#2b}, {#3}, {#4}")
                                         .replace("step: 3,", "step: 3, text: '{#1}, {#2b}, {#4}',")),
                      {"2", "3", "5"});
        QCOMPARE(errorOf(done), "");
        QCOMPARE(done->design.flows[0].steps[0].text.text, "See {#2}, 2b, 3, {#4}.");
        QCOMPARE(done->design.flows[1].steps[1].text.text, "1, {#2b}, 4");
        QCOMPARE(scoreAfter(done->design, 1), "11");
    }

    void onlyARowOfACheckReadsOn()
    {
        Step step{.rule = CheckRule{}, .rows = {Row{.readOn = true}}};
        QVERIFY(!firstOpenSlot(step));
        step.rule = ChooseRule{};
        QVERIFY(firstOpenSlot(step));
    }

    void extractionRefusesWhatWouldPlayDifferently()
    {
        QVERIFY(errorOf(extracted(designFromText(patrol), {"3", "5"})).contains("both 3 and 5"));
        QVERIFY(errorOf(extracted(exampleDesign("paragraph-battle"), {"3"})).contains("fork"));
        QString sharing = patrol;
        sharing.replace("dice: d6", "dice: d6\n        as: total").replace("add: 100,", "add: total,");
        QVERIFY(errorOf(extracted(designFromText(sharing), {"2"})).contains("total"));
        QString changing = patrol;
        changing.replace("- name: patrol", "- name: patrol\n    parameters: [{name: pace}]")
            .replace("add: 1, to: score", "add: 1, to: pace")
            .replace("add: 10,", "add: pace,");
        QVERIFY(errorOf(extracted(designFromText(changing), {"3"})).contains("pace"));
    }

    void aVariableThatARollFillsIsNoSharedLocal()
    {
        const Design design =
            designFromText(QString(patrol).replace("dice: d6", "dice: d6\n        as: score"));
        const Result<Extraction> done = extracted(design, {"2"});
        QCOMPARE(errorOf(done), "");
        QCOMPARE(scoreAfter(done->design, 3), "113");
    }

    void aColumnIsNotTakenForItsNamesake()
    {
        const Design design = designFromText(R"(
variables: [{name: score}, {name: fog}]
sheets: [{name: units, columns: [{name: pace}, {name: score}]}]
flows:
  - name: patrol
    locals: [{name: pace}]
    steps:
      - {step: 1, kind: say, text: "{pace} {fog +}", go: 2}
      - {step: 2, kind: say, text: "{sum(units, pace + score)}", end: yes}
)");
        QCOMPARE(errorOf(extracted(design, {"2"})), "");
        QCOMPARE(throughText(design, {"2"}).sheets.size(), 1);
        QCOMPARE(throughText(design, {"2"}).variables.size(), 0);
        QCOMPARE(throughText(design, {"1"}).variables.value(0).name, "fog");
    }

    void aPasteAtHomeRenumbersAndKeepsItsJumps()
    {
        Design design = designFromText(patrol);
        pasteExcerpt(design, design.flows[0].id, throughText(design, {"1", "2"}), {});
        const Flow& flow = design.flows[0];
        QCOMPARE(flow.steps[5].label, "6");
        QCOMPARE(flow.steps[5].text.text, "See {#7}.");
        QCOMPARE(targetLabel(flow, flow.steps[5].rows[0].exit.jumps[0].to), "7");
        QVERIFY(flow.steps[6].rows[0].exit.jumps[0].to.step == flow.steps[2].id);
        QCOMPARE(design.variables.size(), 1);
    }

    void aPasteMendsTheCitationOfARow()
    {
        Design design = designFromText(QString(patrol).replace("{#2}", "{#2b}"));
        pasteExcerpt(design, design.flows[0].id, throughText(design, {"1", "2"}), {});
        QCOMPARE(design.flows[0].steps[5].text.text, "See {#7b}.");
    }

    void aPasteElsewhereBringsWhatItUses()
    {
        Design design = designFromText(patrol);
        pasteExcerpt(design, design.flows[0].id, throughText(exampleDesign("paragraph-battle"), {"8"}), {});
        QVERIFY(findByName(design.flows, "commit-reserve"));
        QVERIFY(findByName(design.variables, "enemy_reserve"));
        QVERIFY(findByName(design.events, "break"));
        QVERIFY(!findByName(design.events, "critical-point"));
        // Its "go to 3" meant the battle's step 3, not this flow's, and that must survive saving.
        const Design saved = *readDesign(writeDesign(design));
        QVERIFY(!saved.flows[0].steps.last().exit.jumps[0].to.step);
    }

    void aligningNeverStacksBoxes()
    {
        const StepAreas areas{{{1}, {0, 0, 100, 50}}, {{2}, {300, 20, 60, 50}}};
        QCOMPARE(aligned(areas, Alignment::Top, 10)[{2}], QPoint(300, 0));
        QCOMPARE(aligned(areas, Alignment::Centre, 10)[{2}], QPoint(150, 60));
    }

    void aGroupFollowsItsSteps()
    {
        Flow flow;
        flow.annotations << Annotation{.kind = Annotation::Kind::Group, .area = {-10, -10, 200, 200}}
                         << Annotation{.area = {500, 500, 80, 40}};
        rearrange(flow, {{{1}, {0, 0, 100, 50}}}, {{{1}, {490, 490}}});
        QVERIFY(flow.annotations[0].area.contains(QRect(490, 490, 100, 50)));
        QVERIFY(!flow.annotations[1].area.intersects(QRect(490, 490, 100, 50)));
    }
};

CLOCKMAKER_TEST(ArrangingTest)
#include "arranging_test.moc"
