#include "core/edits/card_rows.h"
#include "core/edits/each_turn.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ShortcutsTest : public QObject {
    Q_OBJECT

private slots:
    void cardsGetRowsAboveTheRowForTheRest()
    {
        Design design =
            designFromText("decks: [{name: orders, cards: [{name: Charge}, {name: Hold}]}]\n"
                           "flows: [{name: main, steps: [{step: 1, kind: draw, deck: orders, end: yes,\n"
                           "  rows: [{label: Dither}]}]}]");
        design.decks[0].cards[1].name = QString("Hold %1fast%1").arg(u'"');
        addRowForEachCard(design, design.flows[0].id, design.flows[0].steps[0].id);
        const Step draw = design.flows[0].steps[0];
        QCOMPARE(draw.rows.size(), 3);
        QCOMPARE(draw.rows[0].label, "Charge");
        QCOMPARE(draw.rows[2].label, "Dither");
        QCOMPARE(ScriptedPlay(design).problems(), "");
        QVERIFY(cardsWithoutRow(design, draw).isEmpty());
    }

    void rowsThatTestAColumnAreLeftAlone()
    {
        const Design design = designFromText(
            "decks: [{name: orders, columns: [{name: pips}], cards: [{name: Ace}]}]\n"
            "flows: [{name: main, steps: [{step: 1, kind: draw, deck: orders, rows: [{when: pips > 1}]}]}]");
        QVERIFY(cardsWithoutRow(design, design.flows[0].steps[0]).isEmpty());
    }

    void aPhaseWithWordsOfItsOwnOutlivesItsFlow()
    {
        Design design = designFromText("flows: [{name: main, steps: [{step: 1, end: yes}]}]");
        const FlowId flow = design.flows[0].id;
        setStartsInEachTurn(design, flow, true);
        QVERIFY(startsInEachTurn(design, flow));
        setStartsInEachTurn(design, flow, false);
        QVERIFY(design.clocks[0].phases.isEmpty());

        setStartsInEachTurn(design, flow, true);
        design.clocks[0].phases[0].text = {"Move your own men."};
        setStartsInEachTurn(design, flow, false);
        QVERIFY(!startsInEachTurn(design, flow));
        QCOMPARE(design.clocks[0].phases.size(), 1);
    }
};

CLOCKMAKER_TEST(ShortcutsTest)
#include "shortcuts_test.moc"
