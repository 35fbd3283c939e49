#include "app/window/project_page.h"
#include "core/model/lookup.h"
#include "editor/kit/widgets/mode.h"
#include "tests/support/canvas_area.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class FirstTreeTest : public QObject {
    Q_OBJECT

private slots:
    void aTreeIsDrawnAndPlayedAndBothAreFoundAgain()
    {
        WindowDriver user;
        user.click("New design");
        user.click("Roll");
        user.type("Enemy mood\td6\t1-3\tBold\t4-6\tWary\n");
        QCOMPARE(user.design().flows[0].steps.size(), 1);
        growFromRow(user, 0, {-260, 150}, "Charge\tThe enemy charges.");
        growFromRow(user, 1, {260, 150}, "Hold\tThe enemy holds his ground.");
        user.screenshot("first-tree");

        const Design drawn = user.design();
        const Flow& flow = drawn.flows[0];
        QCOMPARE(flow.steps.size(), 3);
        QCOMPARE(flow.steps[0].rows[1].label, "Wary");
        QCOMPARE(targetLabel(flow, flow.steps[0].rows[0].exit.jumps.value(0).to), "2");
        QCOMPARE(targetLabel(flow, flow.steps[0].rows[1].exit.jumps.value(0).to), "3");

        user.press("F5");
        QCOMPARE(user.window().page()->mode()->key(), "play");
        QVERIFY(user.shows("Enemy mood"));
        user.type("5");
        QTRY_VERIFY(user.shows("The enemy holds his ground."));
        QCOMPARE(user.project().games().size(), 1);
        const GameInfo played = user.project().games().first();

        user.reopen();
        QVERIFY(user.design() == drawn);
        QCOMPARE(user.project().games().size(), 1);
        QCOMPARE(user.project().games().first().entries, played.entries);
        QCOMPARE(user.window().page()->mode()->key(), "play");
        QTRY_VERIFY(user.shows("The enemy holds his ground."));
        QVERIFY(!user.shows("The enemy charges."));
        user.screenshot("first-game");

        user.click("Design");
        auto* canvas = user.find<Canvas>();
        user.click(canvas, areaOnCanvas(*canvas, flow.steps[1].id).center());
        user.press("Shift+F5");
        QTRY_VERIFY(user.shows("The enemy charges."));
    }

private:
    /// Drags from a row of the first step to empty space, and types the words of the step that appears.
    static void growFromRow(WindowDriver& user, int row, const QPoint& offset, const QString& words)
    {
        auto* canvas = user.find<Canvas>();
        const Step first = user.design().flows[0].steps[0];
        const QPoint from = areaOnCanvas(*canvas, first.id, first.rows.value(row).id).center();
        user.drag(canvas, from, from + offset);
        user.type(words + u'\n');
    }
};

CLOCKMAKER_TEST(FirstTreeTest)
#include "first_tree_test.moc"
