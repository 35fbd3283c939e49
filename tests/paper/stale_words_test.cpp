#include "core/analysis/checker/checker.h"
#include "core/compile/compiler.h"
#include "core/edits/embedding.h"
#include "core/edits/excerpt.h"
#include "core/edits/merge.h"
#include "core/edits/rename.h"
#include "core/edits/renumber.h"
#include "core/formats/text_form/text_form.h"
#include "tests/paper/worded_design.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Changes the stamped design as one would in a text editor.
Design rewrittenAs(const Design& design, const QString& old, const QString& replacement)
{
    const QString text = QString::fromUtf8(writeDesign(design));
    if (text.count(old) != 1)
        qFatal("Not once: %s\n%s", qPrintable(old), qPrintable(text));
    return designFromText(QString(text).replace(old, replacement));
}

Design sentryDesign()
{
    return designFromText(R"(
settings: [{name: reach, value: 24}]
variables: [{name: strength}, {name: range}]
lookups: [{name: loss, rows: [1-3, 4+], cells: [2, 1]}]
questions: [{name: near, text: "Is an enemy within 12 inches?"}]
flows:
  - name: sentry
    steps:
      - {step: 1, kind: check, paper: {title: enemy}, rows: [{when: near, go: 2}, {end: yes}]}
      - step: 2
        kind: check
        rows:
          - {when: range < reach, paper: {if: "close {reach}"}}
          - {when: strength >= 5, paper: {if: high}}
          - {when: strength >= 3, paper: {if: middle}}
          - {effects: [{add: -loss(strength), to: strength}], paper: {if: low, then: lose}}
        go: 3
      - {step: 3, kind: roll, dice: d6, paper: {title: rally, lead: needs}, rows: [{faces: 1-4}, {faces: 5-6}], end: yes}
)");
}

Design withNearStale()
{
    return rewrittenAs(worded(), "range <= reach", "range < reach");
}

} // namespace

class StaleWordsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheWordsForWhatChangedAreStale_data()
    {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("stale");
        const auto row = [](const char* old, const char* replacement, const char* stale) {
            QTest::addRow("%s", replacement) << old << replacement << stale;
        };
        row("range <= reach", "morale <= reach", "near");
        row("label: Fire", "label: Charge", "fire");
        row("value: 12", "value: 8", "near");
        row("value: 3", "value: 2", "formula shaken");
        row("morale < panic", "morale <= panic", "formula shaken");
        row("text: Rallied", "text: Fled", "rally");
        row("turns: 2", "turns: 3", "wait");
        row("when: seen", "when: not seen", "jump");
        row("dice: d6", "dice: d6!", "dice");
        row("morale < 2", "morale < 1", "dice modifier");
        row("3 or less", "2 or less", "low");
        row("most: wounds", "least: wounds", "priority");
        row("to: range", "to: morale", "off");
        row("in sight", "in range", "jump question");
        row("See {#2}.", "Read {#2}.", "lead");

        row("range <= reach", "((range)≤reach)", "");
        row("style = rash", R"((style="rash"))", "");
        row("dice: d6", "dice: 1D6", "");
        row("label: Fire", "label: Fire, note: As in the article", "");
        row("value: 4", "value: 5", "");
    }

    void onlyTheWordsForWhatChangedAreStale()
    {
        QFETCH(QString, old);
        QFETCH(QString, replacement);
        QFETCH(QString, stale);
        QCOMPARE(staleWords(rewrittenAs(worded(), old, replacement)), stale);
    }

    void wordsDependOnWhatTheyAllowFor_data()
    {
        QTest::addColumn<QString>("old");
        QTest::addColumn<QString>("replacement");
        QTest::addColumn<QString>("stale");
        const auto row = [](const char* old, const char* replacement, const char* stale) {
            QTest::addRow("%s", replacement) << old << replacement << stale;
        };
        row("12 inches", "8 inches", "enemy");
        row("cells: [2, 1]", "cells: [3, 1]", "lose");
        row("strength >= 5", "strength >= 6", "high low middle");
        row("strength >= 3", "strength >= 2", "low middle");
        row("range < reach", "range <= reach", "close low");
        row("value: 24", "value: 18", "low");
        row("5-6", "6", "needs rally");
    }

    void wordsDependOnWhatTheyAllowFor()
    {
        QFETCH(const QString, old);
        QFETCH(const QString, replacement);
        QFETCH(const QString, stale);
        QCOMPARE(staleWords(rewrittenAs(sentryDesign(), old, replacement)), stale);
    }

    void onlyRelatedRowsCareAboutOrder()
    {
        Design design = sentryDesign();
        QList<Row>& rows = design.flows[0].steps[1].rows;
        rows.swapItemsAt(0, 1);
        QCOMPARE(staleWords(design), "low");
        rows.swapItemsAt(0, 2);
        QCOMPARE(staleWords(design), "high low middle");
    }

    void wordsAreStampedAsTheyAreRead()
    {
        const Design design = worded();
        QCOMPARE(staleWords(design), "");
        // Saved designs hold such digests, so they may never change.
        QCOMPARE(paperOf(design, ownerIn(design, 0, 0))->stamp, "ic9aa3e ra733b2");
        QCOMPARE(staleWords(rewrittenAs(withNearStale(), "then: fire", "then: fire, footnote: new")), "near");
    }

    void theCheckerOffersToKeepTheWordsOrToDropThem()
    {
        const Design design = withNearStale();
        const PaperAddress address{ownerIn(design, 0, 0), Paper::Slot::When};
        QList<Finding> findings = check(design);
        findings.removeIf([](const Finding& finding) { return !finding.headline.contains("“near”"); });
        QCOMPARE(findings.size(), 1);
        QVERIFY(findings[0].problem.place == address.owner.place);
        QCOMPARE(findings[0].fixes.size(), 2);

        Design kept = design;
        findings[0].fixes[0].apply(kept);
        QCOMPARE(staleWords(kept), "");
        QVERIFY(paperWordsAt(kept, address) == Text{"near"});
        QCOMPARE(staleWords(rewrittenAs(kept, "range < reach", "range = reach")), "near");

        Design dropped = design;
        findings[0].fixes[1].apply(dropped);
        QCOMPARE(staleWords(dropped), "");
        QVERIFY(!paperWordsAt(dropped, address));
    }

    void writingOneSlotLeavesAnotherStale()
    {
        Design design = withNearStale();
        setPaperWords(design, {ownerIn(design, 0, 0), Paper::Slot::Result}, Text{"shoot"});
        QCOMPARE(staleWords(design), "near");
        setPaperWords(design, {ownerIn(design, 0, 0), Paper::Slot::When}, Text{"nearer"});
        QCOMPARE(staleWords(design), "");
    }

    void aLargeFlowCountsOnlyOnceItIsLeftOut()
    {
        Design design = designFromText(R"(
flows:
  - {name: main, steps: [{step: 1, effects: [{run: long}], paper: {then: call}, end: yes}]}
  - name: long
    steps: [{step: 1, go: 2}, {step: 2, go: 3}, {step: 3, go: 4}, {step: 4, text: Halt, end: yes}]
)");
        QCOMPARE(staleWords(rewrittenAs(design, "Halt", "March")), "");
        setLeftOut(design, {{design.flows[1].id}}, true);
        QCOMPARE(staleWords(design), "");
        QCOMPARE(staleWords(rewrittenAs(design, "Halt", "March")), "call off");
    }

    void renamingKeepsWordsAsFreshAsTheyWere()
    {
        Design design = withNearStale();
        const QList<Referent> parts{{.item = design.settings[0].id},
                                    {.item = design.settings[1].id},
                                    {.item = design.variables[0].id},
                                    {.item = design.formulas[0].id},
                                    {.item = design.questions[0].id},
                                    {.item = design.sheets[0].columns[0].id},
                                    {.item = design.lists[0].id, .member = "rash"},
                                    {.flow = design.flows[1].id},
                                    {.step = design.flows[0].steps[1].id}};
        int number = 0;
        for (const Referent& part : parts) {
            const Result<Design> next = renamed(*compile(design), part, "name_" + QString::number(++number));
            QCOMPARE(errorOf(next), "");
            design = *next;
            QCOMPARE(staleWords(design), "near");
        }
    }

    void aRenameCannotMakeStaleWordsFresh()
    {
        Design design = rewrittenAs(worded(), "range <= reach", "morale <= reach");
        design = *renamed(*compile(design), {.item = design.variables[0].id}, "gap");
        design = *renamed(*compile(design), {.item = design.variables[1].id}, "range");
        QCOMPARE(staleWords(design), "near");
    }

    void renumberingAndMovingChangeNothing()
    {
        Design design = withNearStale();
        for (const Flow& flow : QList(design.flows)) {
            QList<StepId> order = readingOrder(flow);
            std::ranges::reverse(order);
            renumberSteps(design, flow.id, order);
        }
        design.flows[0].steps[0].position = QPoint(40, 80);
        design.flows[1].steps[0].position = QPoint(40, 80);
        QCOMPARE(staleWords(design), "near");
    }

    void aPastedStepHasItsWordsButNoPlaces()
    {
        Design design = withNearStale();
        const FlowId flow = design.flows[0].id;
        const Result<Design> excerpt =
            readExcerpt(writeDesign(excerptOf(design, flow, {.steps = {design.flows[0].steps[0].id}})));
        QCOMPARE(errorOf(excerpt), "");

        Design other = designFromText("flows: [{name: other}]");
        pasteExcerpt(other, other.flows[0].id, *excerpt, {});
        QCOMPARE(staleWords(other), "near");

        pasteExcerpt(design, flow, *excerpt, {});
        QCOMPARE(staleWords(design), "near near");
        QVERIFY(design.flows[0].steps.last().paper->lead == Text{"lead"});
        QVERIFY(design.flows[0].steps.last().paper->places.isEmpty());
        QCOMPARE(design.flows[0].steps.first().paper->places.size(), 1);
    }

    void aUsedDesignIsStaleOnlyWhereItIsOverridden()
    {
        Design user = designFromText("variables: [{name: gold}]");
        embedDesign(user, withNearStale(), "used");
        QCOMPARE(staleWords(user), "near");

        Design overrider = designFromText("settings: [{name: panic, value: 1}]");
        embedDesign(overrider, worded(), "used");
        QCOMPARE(staleWords(overrider), "formula shaken");
    }

    void mergingMayRenameFlows()
    {
        Design design = worded();
        mergeDesign(design, worded());
        QCOMPARE(staleWords(design), "");
        QCOMPARE(design.flows[2].steps[0].paper->places[0].chart.text, design.flows[2].name);
    }
};

CLOCKMAKER_TEST(StaleWordsTest)
#include "stale_words_test.moc"
