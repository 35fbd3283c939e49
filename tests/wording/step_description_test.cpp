#include "core/model/lookup.h"
#include "core/wording/step_describer.h"
#include "core/wording/step_phrases.h"
#include "tests/support/scripted_play.h"
#include "tests/support/step_changes.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class StepDescriptionTest : public QObject {
    Q_OBJECT

    static StepDescription lastStepOf(const Design& design)
    {
        const Flow& flow = design.flows.first();
        return StepDescriber(design, flow).describe(flow.steps.last());
    }

    /// Only what a reader can show, so that an expression which is merely carried along does not count.
    static QString wordsOfLastStep(const Design& design)
    {
        const StepDescription step = lastStepOf(design);
        const PhraseOptions options{.notes = true};
        QStringList words{step.label, step.title, step.isBookkeeping ? "bookkeeping" : "", step.summary,
                          plainText(openingPhrases(step, options))};
        for (const Phrases& paragraph : rulePhrases(step.rule))
            words << plainText(paragraph);
        words += step.rule.grid.columns;
        for (const RowDescription& row : step.rows)
            words << row.letter << row.faces << plainText(rowPhrases(row, options));
        return (words << plainText(exitPhrases(step.sharedExit))).join(u'\n');
    }

private slots:
    void everyFieldOfAStepIsPutIntoWords()
    {
        const QStringList sayNothing{
            "at",      "check/rows/else/arrow", "each/do/arrow", "go/arrow",           "id",
            "picture", "rows/go/arrow",         "rows/id",       "rows/wait/go/arrow", "wait/go/arrow"};
        QCOMPARE(fieldsThatChangeNothing(wordsOfLastStep).join(", "), sayNothing.join(", "));
    }

    void aSummarySaysWhoPicks_data()
    {
        QTest::addColumn<QString>("decides");
        QTest::addColumn<QString>("summary");
        QTest::newRow("never") << "no" << "Pick a man, ties by lot.";
        QTest::newRow("always") << "yes" << "Pick a man. You choose which.";
        QTest::newRow("sometimes") << "d6 = 1" << "Pick a man. You choose which on a D6 of 1.";
    }

    void aSummarySaysWhoPicks()
    {
        QFETCH(const QString, decides);
        const Design design =
            designFromText("sheets: [{name: men}]\nflows: [{name: a, steps: [{step: 1, kind: pick, "
                           "among: men, player decides: " +
                           decides + "}]}]");
        QTEST(lastStepOf(design).rule.summary, "summary");
    }

    void aRowThatReadsOnDoesNotTakeTheSharedExit()
    {
        const StepDescription step =
            lastStepOf(designFromText("flows: [{name: a, steps: [{step: 1, kind: check, go: 1b, rows: "
                                      "[{when: d6 = 1, text: Duck., read on: yes}, "
                                      "{when: d6 = 2, wait: {turns: 2}}]}]}]"));
        QCOMPARE(plainText(rowPhrases(step.rows[0], {})), "On a D6 of 1: Duck. Read on.");
        QCOMPARE(plainText(rowPhrases(step.rows[1], {})), "On a D6 of 2: Wait 2 turns, then go to 1b.");
        QCOMPARE(plainText(noRowPhrases(step)), "If no line applies, go to 1b.");
    }

    void aConditionIsReadOutUnlessTheTextGivesAllOfIt()
    {
        const StepDescription step = lastStepOf(designFromText(
            "variables: [{name: hits}]\nflows: [{name: a, steps: [{step: 1, kind: check, rows: "
            "[{when: hits = 1, text: If the number of hits is 1 then duck.}, "
            "{when: hits = 2, text: If the number of hits is 2 or so duck.}]}]}]"));
        QCOMPARE(step.rows[0].opening, "");
        QCOMPARE(step.rows[1].opening, "if the number of hits is 2");
    }

    void jumpsKeepTheirTargetsThroughALongFlow()
    {
        const Design design = tangledFlow(100, 1, 4);
        const Flow& flow = design.flows.first();
        const StepDescriber describer(design, flow);
        int jumps = 0;
        for (const Step& step : flow.steps) {
            const StepDescription described = describer.describe(step);
            for (const RowDescription& row : described.rows) {
                for (const JumpDescription& jump : row.exit.allJumps()) {
                    QCOMPARE(jump.label, targetLabel(flow, jump.to));
                    QVERIFY(findTarget(flow, jump.label) == jump.to);
                    ++jumps;
                }
            }
        }
        QVERIFY(jumps >= 99);
    }
};

CLOCKMAKER_TEST(StepDescriptionTest)
#include "step_description_test.moc"
