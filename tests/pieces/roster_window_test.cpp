#include "editor/document/open_project.h"
#include "editor/kit/game/game_map_view.h"
#include "editor/kit/game/roll_rows.h"
#include "editor/kit/game/sheet_model.h"
#include "editor/play/side/roster_table.h"
#include "editor/play/side/side_column.h"
#include "editor/play/step_card.h"
#include "tests/support/game_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class RosterWindowTest : public QObject {
    Q_OBJECT

    static Design skirmish()
    {
        return designFromText(R"(
lists: [{name: moods, names: [calm, shaken, wild]}]
variables: [{name: chaos, value: 5, least: 1, most: 9}]
sheets:
  - name: men
    out when: not alive
    columns: [{name: alive, type: yes/no, value: yes}, {name: ammo, value: 1, least: 0}, {name: mood, type: moods}]
    records: [{name: Arn}, {name: Bo}]
flows:
  - name: main
    steps: [{step: 1, text: Well?, kind: choose, rows: [{label: Fire, text: He fires.}, {label: Hide}], end: yes}]
)");
    }

    static QRect cellOf(const RosterTable* table, int column)
    {
        return table->visualRect(table->model()->index(0, column));
    }
    static QString textOf(const RosterTable* table, int column)
    {
        return table->model()->index(0, column).data().toString();
    }

private slots:
    void oneClickChangesAValueAndLeavesTheKeysToTheCard()
    {
        WindowDriver user(skirmish());
        user.press("Ctrl+2, Return");
        auto* table = user.find<RosterTable>("Men in brief");
        QVERIFY(table);
        user.click(table->viewport(), cellOf(table, 1).center());
        QVERIFY(table->sheet().rowAt(0).isOut);
        QVERIFY(user.shows("1 of 2"));
        user.press("Ctrl+Z");
        QVERIFY(user.shows("2 of 2"));

        const auto clickLess = [&] {
            user.click(table->viewport(), cellOf(table, 2).topLeft() + QPoint(5, 10));
        };
        clickLess();
        QCOMPARE(textOf(table, 2), "0");
        clickLess();
        QCOMPARE(textOf(table, 2), "0");
        user.click(table->viewport(), cellOf(table, 2).topRight() + QPoint(-5, 10));
        QCOMPARE(textOf(table, 2), "1");
        user.click(table->viewport(), cellOf(table, 2).center());
        user.type("12\n");
        QCOMPARE(textOf(table, 2), "12");
        user.click(table->viewport(), cellOf(table, 3).center());
        user.click("wild");
        QCOMPARE(textOf(table, 3), "wild");
        user.click("Add one to Chaos");
        QVERIFY(user.shows("6"));
        user.press("1");
        QVERIFY(user.shows("He fires."));
    }

    void theKeysDoTheSame()
    {
        WindowDriver user(skirmish());
        user.press("Ctrl+2, Return");
        auto* table = user.find<RosterTable>("Men in brief");
        for (int presses = 0; presses < 60 && !table->hasFocus(); ++presses)
            user.press("Tab");
        user.press("Right, Space, Right, =, =, -");
        QVERIFY(table->sheet().rowAt(0).isOut);
        QCOMPARE(textOf(table, 2), "2");
        user.type("34\n");
        QCOMPARE(textOf(table, 2), "34");
        user.press("Right, Space, Down, Return");
        QCOMPARE(textOf(table, 3), "shaken");
        user.press("Escape, 1");
        QVERIFY(user.shows("He fires."));
    }

    void foldingIsRemembered()
    {
        WindowDriver user(skirmish());
        user.press("Ctrl+2, Return");
        user.click("Fold Men");
        user.reopen();
        user.press("Ctrl+2");
        QVERIFY(!user.find<RosterTable>());
        user.click("Unfold Men");
        QVERIFY(user.find<RosterTable>());
    }

    void manyTrailsAndActionsLeaveTheRosterInView()
    {
        Design design = designFromText(R"(
sheets: [{name: men, out when: "no", records: [{name: A}, {name: B}, {name: C}, {name: D}, {name: E}]}]
opening: main
actions: [{name: act, flow: rest}]
flows:
  - {name: main, steps: [{step: 1, effects: [{run: rest, alongside: yes, times: 10}], end: yes}]}
  - {name: rest, steps: [{step: 1, title: Resting, wait: {turns: 2}, end: yes}]}
)");
        for (std::uint32_t index = 1; index < 20; ++index) {
            Action action = design.actions.first();
            action.id = ItemId{1000 + index};
            action.name += QString::number(index);
            design.actions << action;
        }
        WindowDriver user(design);
        user.press("Ctrl+2, Return");
        const auto* table = user.find<RosterTable>();
        QVERIFY(table);
        QVERIFY(user.shows("10 open"));
        QTRY_COMPARE(table->viewport()->visibleRegion().boundingRect(), table->viewport()->rect());
        QVERIFY(table->viewport()->rect().contains(table->visualRect(table->model()->index(4, 0))));
    }

    void columnsThatDoNotFitAreOffered()
    {
        WindowDriver user(designFromText(R"(
sheets:
  - name: men
    out when: "no"
    columns: [{name: a, type: text, value: A very long entry}, {name: b, type: text, value: Another long entry},
              {name: c, type: text, value: A third long entry}, {name: d, type: text, value: The last long entry}]
    records: [{name: Arn}]
flows: [{name: main, steps: [{step: 1, text: Go., end: yes}]}]
)"));
        user.press("Ctrl+2, Return");
        QTRY_VERIFY(user.shows("More columns"));
    }

    void aLoneTrailLeavesTheRoomToTheCard()
    {
        WindowDriver user(exampleDesign("paragraph-battle"));
        user.press("Ctrl+2, Return, 2, 5");
        const auto* card = user.find<StepCard>();
        const auto* side = user.find<SideColumn>();
        const auto leftOf = [](const QWidget* widget) { return widget->mapToGlobal(QPoint()).x(); };
        QTRY_VERIFY(leftOf(card) < leftOf(side));
        QVERIFY(user.shows("Critical Point reached"));
        user.press("Insert, Return");
        QVERIFY(user.shows("2 open"));
        QTRY_VERIFY(leftOf(side) < leftOf(card));
        user.press("Delete");
        QVERIFY(user.shows("1 open"));
        QVERIFY(leftOf(side) < leftOf(card));
    }

    void aTableIsInViewAfterACardThatAskedNothing()
    {
        WindowDriver user(exampleDesign("frontier-patrol"));
        user.press("Ctrl+2, Return, T");
        const auto* rows = user.find<RollRows>();
        QVERIFY(rows);
        QTRY_COMPARE(rows->visibleRegion().boundingRect(), rows->rect());
    }

    void aClickOnTheSmallMapShowsItLarger()
    {
        WindowDriver user(exampleDesign("insurgents"));
        user.press("Ctrl+2, Return");
        user.click("Roads in brief");
        QVERIFY(user.find<GameMapView>());
    }
};

CLOCKMAKER_TEST(RosterWindowTest)
#include "roster_window_test.moc"
