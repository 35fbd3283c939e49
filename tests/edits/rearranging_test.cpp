#include "core/edits/comparison.h"
#include "core/edits/destinations.h"
#include "core/edits/parts.h"
#include "core/edits/renumber.h"
#include "core/edits/search.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr const char* dungeon = R"(
variables:
  - {name: gold, title: Gold}
flows:
  - name: main
    start: 7
    steps:
      - {step: Cellar, kind: say, text: "Gold! You have {gold} gold.", end: yes}
      - {step: 9, title: Unreached, kind: say, go: 2}
      - step: 7
        title: Gate
        text: Read {#Cellar} or {#7b}.
        kind: choose
        rows:
          - {label: Down, go: [{to: Cellar, when: gold > 0}]}
          - {label: Stay, end: yes}
  - name: other
    steps:
      - {step: 7, kind: say, text: "See {#7}.", end: yes}
)";

} // namespace

class RearrangingTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_design = designFromText(dungeon);
        m_flow = m_design.flows[0].id;
    }

    void renumberingFollowsTheJumpsAndSkipsALostNumber()
    {
        renumberSteps(m_design, m_flow, readingOrder(m_design.flows[0]));
        QStringList steps;
        for (const Step& step : m_design.flows[0].steps)
            steps << step.label + u' ' + step.title;
        QCOMPARE(steps, QStringList({"1 Gate", "3 Cellar", "4 Unreached"}));
        QCOMPARE(m_design.flows[0].steps[0].text.text, "Read {#3} or {#1b}.");
        QCOMPARE(m_design.flows[1].steps[0].text.text, "See {#7}.");
    }

    void shufflingKeepsTheStartFirstAndEveryStep()
    {
        const Flow battle = exampleDesign("paragraph-battle").flows[0];
        const QList<StepId> order = shuffledOrder(battle, 5);
        QVERIFY(order.first() == battle.start);
        QVERIFY(order != readingOrder(battle));
        QVERIFY(std::ranges::is_permutation(order, readingOrder(battle)));
    }

    void replacingSparesRulesAndNames()
    {
        QCOMPARE(searchDesign(m_design, {"gold"}).size(), 4);
        QCOMPARE(replaceInDesign(m_design, {.text = "gold", .matchCase = true}, "{coin"), 1);
        QCOMPARE(m_design.flows[0].steps[0].text.text, "Gold! You have {gold} {{coin.");
        QCOMPARE(m_design.variables[0].name, "gold");
    }

    void replacingOneHitLeavesTheOthers()
    {
        const SearchQuery query{.text = "gold", .inRules = true};
        QCOMPARE(replaceInDesign(m_design, query, "silver", searchDesign(m_design, query).last().writing), 1);
        QCOMPARE(m_design.flows[0].steps[2].rows[0].exit.jumps[0].when.text, "silver > 0");
        QCOMPARE(searchDesign(m_design, query).size(), 3);
    }

    void typedDestinationsKeepConditionsAndMakeSteps()
    {
        const Step gate = m_design.flows[0].steps[2];
        setDestinations(m_design, m_flow, gate.id, gate.rows[0].id, "12, Cellar, End");
        const Exit& exit = m_design.flows[0].steps[2].rows[0].exit;
        QCOMPARE(destinationsOf(m_design.flows[0], exit), "12, Cellar, end");
        QCOMPARE(exit.jumps[0].when.text, "");
        QCOMPARE(exit.jumps[1].when.text, "gold > 0");
        QVERIFY(findStepByLabel(m_design.flows[0], "12"));
    }

    void aQuestionMarkOrBracesMakeNoStep()
    {
        const Step gate = m_design.flows[0].steps[2];
        setDestinations(m_design, m_flow, gate.id, gate.rows[0].id, "?, {#9}");
        QCOMPARE(m_design.flows[0].steps.size(), 3);
        QCOMPARE(destinationsOf(m_design.flows[0], m_design.flows[0].steps[2].rows[0].exit), "?, {#9}");
    }

    void replacingInWordsSparesOutcomeTags()
    {
        m_design.flows[0].steps[2].rows[1].outcomes = {"Stay"};
        QCOMPARE(replaceInDesign(m_design, {"Stay"}, "Wait"), 1);
        QCOMPARE(m_design.flows[0].steps[2].rows[1].label, "Wait");
        QCOMPARE(m_design.flows[0].steps[2].rows[1].outcomes, QStringList("Stay"));
        QCOMPARE(replaceInDesign(m_design, {.text = "Stay", .inRules = true}, "Wait"), 1);
    }

    void reorderingFlowsKeepsTheOpening()
    {
        movePart(m_design, {.flow = m_flow}, 5);
        QCOMPARE(m_design.flows[1].name, "main");
        QCOMPARE(openingFlow(m_design)->name, "main");
    }

    void aComparisonNamesWhatWasWritten()
    {
        Design later = m_design;
        later.flows[0].steps[0].position = QPoint(40, 40);
        later.flows[0].steps[2].title = "Portal";
        removeSteps(later, m_flow, {later.flows[0].steps[1].id});
        addPart(later, PartKind::Deck, "Loot");

        QStringList lines;
        for (const Difference& found : compareDesigns(m_design, later))
            lines << QString("%1 %2 %3>%4")
                         .arg(static_cast<int>(found.kind))
                         .arg(found.where, found.before.join(u'|'), found.after.join(u'|'));
        QCOMPARE(lines, QStringList({"0 Deck “Loot” >", "2 Main, step 7 Gate>Portal", "1 Main, step 9 >"}));
    }

    void aRenumberingIsOneDifference()
    {
        Design later = m_design;
        relabelSteps(later, m_flow, {{later.flows[0].steps[1].id, "7"}, {later.flows[0].steps[2].id, "9"}});
        QList<Difference> found = compareDesigns(m_design, later);
        QCOMPARE(found.size(), 1);
        QCOMPARE(found[0].after, QStringList("Renumbered: 9 → 7, 7 → 9"));

        later.flows[0].steps[2].title = "Portal";
        found = compareDesigns(m_design, later);
        QCOMPARE(found.size(), 2);
        QCOMPARE(found[1].before + found[1].after, QStringList({"Gate", "Portal"}));
    }

private:
    Design m_design;
    FlowId m_flow;
};

CLOCKMAKER_TEST(RearrangingTest)
#include "rearranging_test.moc"
