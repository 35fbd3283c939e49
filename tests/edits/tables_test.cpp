#include "core/analysis/row_chances.h"
#include "core/edits/deck_conversion.h"
#include "core/edits/roll_faces.h"
#include "core/model/edits.h"
#include "core/model/naming.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

using namespace clockmaker;

namespace {

Step tableOf(const QString& dice, const QStringList& faces)
{
    Step step{.rule = RollRule{.dice = {dice}}, .exit = {.end = true}};
    for (const QString& each : faces)
        step.rows << Row{.letter = letterAt(step.rows.size()), .faces = {Faces{each}}};
    return step;
}

QStringList facesIn(const Step& step, qsizetype column = 0)
{
    QStringList faces;
    for (const Row& row : step.rows)
        faces << row.faces.value(column).text;
    return faces;
}

} // namespace

class TablesTest : public QObject {
    Q_OBJECT

private slots:
    void spreadsByChanceAndNotByCountOfTotals()
    {
        Step step = tableOf("2d6", {"", "", ""});
        QVERIFY(!spreadRows(step, 0, {1, 4, 1}));
        QCOMPARE(facesIn(step), (QStringList{"2-4", "5-9", "10-12"}));
        step = tableOf("d100", {"", "", ""});
        QVERIFY(!spreadRows(step, 0, {70, 0, 30}));
        QCOMPARE(facesIn(step), (QStringList{"1-70", "", "71-100"}));
    }

    void anySpreadCoversEveryRollOnce()
    {
        QRandomGenerator random(1);
        for (const QString dice : {"d6", "2d6", "d10", "d66", "4dF", "3d6 - 10", "dAv", "d6 * 8"}) {
            for (int trial = 0; trial < 20; ++trial) {
                Step step = tableOf(dice, QStringList(random.bounded(1, 5), QString()));
                QList<double> weights;
                while (weights.size() < step.rows.size())
                    weights << random.bounded(1, 100);
                QVERIFY(!spreadRows(step, 0, weights));
                const RollCoverage coverage = rollCoverage(step).value();
                QVERIFY2(coverage.gaps.isEmpty() && coverage.overlaps.isEmpty() &&
                             !coverage.rows.contains(0.0),
                         qPrintable(dice + ": " + facesIn(step).join(" | ")));
            }
        }
    }

    void refusesMoreRowsThanResults()
    {
        Step step = tableOf("d3", {"1", "2", "3", ""});
        QVERIFY(spreadRows(step, 0, {1, 1, 1, 1}));
        QCOMPARE(facesIn(step), (QStringList{"1", "2", "3", ""}));
    }

    void aRollIsTakenFromItsOtherRows()
    {
        Step step = tableOf("d10", {"1-4", "5-8", "6+"});
        giveRolls(step, 0, {7, 7}, 1);
        QCOMPARE(facesIn(step), (QStringList{"1-4", "5-8", "6, 8+"}));
        QCOMPARE(uncoveredFaces(tableOf("d10", {"1", "5-8"}), 0).text, "2-4, 9-10");
    }

    void aColumnKeepsItsFaces()
    {
        Step step = tableOf("d6", {"1-3", "4-6"});
        setGridColumns(step, {{"rash"}, {"timid"}});
        setFaces(step.rows[0], 1, {"1"});
        setGridColumns(step, {{"timid"}});
        QCOMPARE(facesIn(step), (QStringList{"1", "4-6"}));
    }

    void aDeckHasTheTablesProportionsAndLeadsToItsRows()
    {
        Design design;
        const FlowId flow = addFlow(design, "event");
        const StepId step = addStep(design, flow, tableOf("2d6", {"2", "3, 11", "4-10", "12"}));
        QVERIFY(convertTableToDeck(design, flow, step));
        QStringList copies;
        for (const Record& card : std::as_const(design.decks[0].cards))
            copies << card.copies.text;
        QCOMPARE(copies, (QStringList{"", "4", "30", ""}));

        testing::ScriptedPlay play(design);
        QCOMPARE(play.problems(), "");
        QCOMPARE(play.value("cards(" + design.decks[0].name + u')'), "36");
        play.start("event");
        QCOMPARE(play.play({.choices = {"Row b"}}), "");
        QCOMPARE(play.path, QStringList{"1b"});
    }

    void aLongLabelGivesAShortCardAndStaysAsItsNote()
    {
        Design design;
        const FlowId flow = addFlow(design, "event");
        Step table = tableOf("d3", {"1", "2", "3"});
        table.rows[0].label = "Rain, and then sun";
        table.rows[1].label = "A dust cloud. It may be a war party or only the wind";
        table.rows[2].label = "Three riders watch the column from the ridge";
        QVERIFY(convertTableToDeck(design, flow, addStep(design, flow, table)));
        const QList<Record> cards = design.decks[0].cards;
        QCOMPARE((QStringList{cards[0].name, cards[1].name, cards[2].name}),
                 (QStringList{"Rain, and then sun", "A dust cloud", "Three riders watch the"}));
        QCOMPARE(cards[2].note, table.rows[2].label);
        QCOMPARE(design.flows[0].steps[0].rows[1].when.text, R"(card = "A dust cloud")");

        QVERIFY(convertTableToDeck(design, flow, addStep(design, flow, table)));
        QCOMPARE(testing::ScriptedPlay(design).problems(), "");
    }

    void noDeckIsMadeWhereDrawingAgainWouldWait()
    {
        Design design = testing::designFromText(
            "flows: [{name: main, steps: [{step: 1, kind: roll, dice: d2, wait: {turns: 1}, end: yes, "
            "rows: [{faces: 1}, {faces: 2, roll again: yes}]}]}]");
        const Design before = design;
        QVERIFY(!convertTableToDeck(design, before.flows[0].id, before.flows[0].steps[0].id));
        QVERIFY(design == before);
    }

    void noDeckIsMadeOfAFaultyOrHugeTable()
    {
        for (const Step& table : {tableOf("d6", {"1-5"}), tableOf("d6", {"1-4", "4-6"}),
                                  tableOf("8d6", {"8+"}), tableOf("d(sides)", {"1+"})}) {
            Design design;
            const FlowId flow = addFlow(design, "event");
            const StepId step = addStep(design, flow, table);
            const Design before = design;
            QVERIFY(!convertTableToDeck(design, flow, step));
            QVERIFY(design == before);
        }
    }
};

CLOCKMAKER_TEST(TablesTest)
#include "tables_test.moc"
