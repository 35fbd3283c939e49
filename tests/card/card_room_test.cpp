// The card makes room for every order, in the real window.

#include "editor/kit/game/card_results.h"
#include "editor/play/step_card.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QScrollArea>
#include <QScrollBar>

using namespace clockmaker;
using namespace clockmaker::testing;

class CardRoomTest : public QObject {
    Q_OBJECT

    static bool scrolls(const WindowDriver& user)
    {
        return std::ranges::any_of(user.find<StepCard>()->findChildren<QScrollArea*>(),
                                   [](const QScrollArea* area) {
                                       return area->isVisible() && area->verticalScrollBar()->maximum() > 0;
                                   });
    }

private slots:
    void everyOrderIsInView_data()
    {
        QTest::addColumn<int>("orders");
        for (const int orders : {1, 5, 10, 16})
            QTest::addRow("%d", orders) << orders;
    }

    void everyOrderIsInView()
    {
        QFETCH(int, orders);
        WindowDriver user(designFromText(
            QString("variables: [{name: raised}]\n"
                    "flows: [{name: main, steps: [{step: 1, kind: each, times: %1, do: 2, go: 3},\n"
                    "  {step: 2, title: Rally, text: 'Place band {raised + 1} in the hills.', end: yes,\n"
                    "    effects: [{add: 1, to: raised}]},\n"
                    "  {step: 3, title: Weather, kind: roll, dice: d6, end: yes,\n"
                    "    rows: [{faces: 1-3, label: Rain}, {faces: 4-6, label: Sun}]}]}]")
                .arg(orders)));
        user.press("Ctrl+2, Return");
        user.screenshot(QString("orders-%1").arg(orders));
        QCOMPARE(user.find<CardResults>()->accessibleName().count("in the hills."), orders);
        QVERIFY(!scrolls(user));
        user.press("9");
        QVERIFY(!scrolls(user));
        QCOMPARE(user.window().size(), QSize(1366, 768));
    }

    void allThreeRalliesAreOnTheCard()
    {
        WindowDriver user(exampleDesign("insurgents"));
        user.press("Ctrl+2, Return");
        int rallies = 0;
        for (int press = 0; press < 4 && rallies < 3; ++press) {
            const auto* results = user.find<CardResults>();
            rallies += results ? static_cast<int>(results->accessibleName().count("Place one guerrilla")) : 0;
            QVERIFY(!scrolls(user));
            user.press("Space");
        }
        QCOMPARE(rallies, 3);
    }
};

CLOCKMAKER_TEST(CardRoomTest)
#include "card_room_test.moc"
