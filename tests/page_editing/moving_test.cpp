#include "core/model/print_settings.h"
#include "editor/document/document.h"
#include "tests/page_editing/chart_driver.h"
#include "tests/support/test_registry.h"

#include <QScrollBar>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

bool isWithinPixels(QPointF one, QPointF other, qreal pixels)
{
    return std::abs(one.x() - other.x()) <= pixels && std::abs(one.y() - other.y()) <= pixels;
}

QList<BoxPlace> placesOfQuietNight(ChartDriver& user)
{
    return user.design().flows.first().steps.at(2).paper->places;
}

} // namespace

class MovingTest : public QObject {
    Q_OBJECT

private slots:
    void arrowsFollowADraggedBoxAndEscapePutsItBack()
    {
        ChartDriver user;
        const print::ShownBox before = user.boxWith("A quiet night");
        QWindow* window = user.window().windowHandle();
        const auto inWindow = [&user](QPoint point) {
            return user.editor().viewport()->mapTo(&user.window(), point);
        };
        QTest::mousePress(window, Qt::LeftButton, {}, inWindow(user.middleOf(user.words("A quiet night"))));
        QTest::mouseMove(window, inWindow(user.spareRoom()));
        const auto dragged = print::ChartHandles(*user.editor().booklet()).box(before.key).value_or(before);
        QVERIFY(dragged.area.top() > before.area.bottom());
        QCOMPARE(user.arrowsAt(dragged), 1);

        user.press("Esc");
        QTest::mouseRelease(window, Qt::LeftButton, {}, inWindow(user.spareRoom()));
        QCOMPARE(user.arrowsAt(before), 1);
        QCOMPARE(user.document().undoStack()->count(), 0);
    }

    void aPlaceIsSavedAndSurvivesAnEditOfTheRules()
    {
        ChartDriver user;
        user.dragTo("A quiet night", user.spareRoom());
        const QRectF dropped = user.editor().inView(user.boxWith("A quiet night"));
        QVERIFY(dropped.contains(user.spareRoom()));
        user.waitForPages();
        QCOMPARE(user.arrowsAt(user.boxWith("A quiet night")), 1);
        QVERIFY(user.editor().selectedBox());

        user.document().edit("Rules", [](Design& design) {
            QList<Step>& steps = design.flows.first().steps;
            steps[2].label = "9";
            steps[1].rows.first().text = {
                "He runs to the guardroom, wakes the sergeant, and rings the bell."};
        });
        user.reopen();
        user.showChart();
        QVERIFY(isWithinPixels(user.editor().inView(user.boxWith("A quiet night")).topLeft(),
                               dropped.topLeft(), 1));
    }

    void editsInQuickSuccessionAddUp()
    {
        ChartDriver user;
        user.dragTo("A quiet night", user.spareRoom());
        const QRect dropped = placesOfQuietNight(user).first().area;
        user.press("Down, Down, Down, Left");
        user.waitForPages();
        QCOMPARE(placesOfQuietNight(user).first().area, dropped.translated(-10, 30));
        user.press("Ctrl+Z");
        QCOMPARE(placesOfQuietNight(user).first().area, dropped);
    }

    void aBoxLinesUpWithAnotherAndStaysInsideTheMargins()
    {
        ChartDriver user;
        const QRectF other = user.editor().inView(user.boxWith("Under attack"));
        const QRectF moved = user.editor().inView(user.boxWith("A quiet night"));
        const int x = user.middleOf(user.words("A quiet night")).x() + qRound(other.left() - moved.left());
        user.dragTo("A quiet night", {x + 2, user.spareRoom().y()});
        const QRectF dropped = user.editor().inView(user.boxWith("A quiet night"));
        QVERIFY(qFuzzyCompare(dropped.left(), other.left()) ||
                qFuzzyCompare(dropped.right(), other.right()) ||
                qFuzzyCompare(dropped.center().x(), other.center().x()));

        user.dragTo("A quiet night", {2, user.spareRoom().y()});
        user.waitForPages();
        QVERIFY(std::abs(user.boxWith("A quiet night").area.left() - user.editor().booklet()->body.left()) <
                1);
    }

    void aHandleResizesABox()
    {
        ChartDriver user;
        user.dragTo("A quiet night", user.spareRoom() - QPoint(60, 0));
        user.waitForPages();
        const QRectF before = user.editor().inView(user.boxWith("A quiet night"));
        const QPoint grip = before.bottomRight().toPoint() + QPoint(3, 3);
        user.drag(user.editor().viewport(), grip, grip + QPoint(40, 30));
        user.waitForPages();
        const QRectF after = user.editor().inView(user.boxWith("A quiet night"));
        QVERIFY(isWithinPixels(after.topLeft(), before.topLeft(), 1));
        QVERIFY(isWithinPixels(after.bottomRight(), before.bottomRight() + QPointF(40, 30), 7));
    }

    void aBoxGoesToANewPageAndIsDraggedBack()
    {
        ChartDriver user;
        user.openMenuOn("A quiet night");
        user.click("Move to page");
        QTRY_VERIFY(user.front()->actions().last()->text() == "A new page");
        user.click("A new page");
        user.waitForPages();
        QCOMPARE(user.boxWith("A quiet night").page, 1);
        QVERIFY(user.prints("page 2"));
        QVERIFY(user.editor().viewport()->rect().contains(user.middleOf(user.boxWith("A quiet night"))));

        user.editor().verticalScrollBar()->setValue(user.editor().verticalScrollBar()->maximum() / 2);
        user.dragTo("A quiet night", user.spareRoom());
        user.waitForPages();
        QCOMPARE(user.boxWith("A quiet night").page, 0);
        QCOMPARE(user.editor().booklet()->pages.size(), 1U);
    }

    void boxesShareAPageAfterAnEarlierOneHasEmptied()
    {
        ChartDriver user;
        const auto moveToPage = [&user](const QString& words, int page) {
            const print::ShownBox box = user.boxWith(words);
            user.editor().moveBox(box, {page, box.area});
            user.waitForPages();
        };
        moveToPage("Under attack", 1);
        moveToPage("A quiet night", 2);
        moveToPage("Under attack", 0);
        moveToPage("Under attack", 1);
        QCOMPARE(user.boxWith("A quiet night").page, 1);
        QCOMPARE(user.boxWith("Under attack").page, 1);
    }

    void aPlaceCountsTheChartsOwnPagesAndIsForOneChart()
    {
        Design design = sentryDesign();
        design.print = PrintSettings{.aids = {PrintSettings::Aid::Chart, PrintSettings::Aid::Book}};
        ChartDriver user(design);
        user.editor().setFocus();
        user.press("PgDown");
        QCOMPARE(user.boxWith("A quiet night").page, 1);
        user.clickOn("A quiet night");
        user.press("Down");
        QCOMPARE(placesOfQuietNight(user).first().page, 1);
        QCOMPARE(placesOfQuietNight(user).first().chart, Name());
    }

    void resettingTakesABoxTheLayoutOrEverything()
    {
        ChartDriver user;
        user.openWords("fires");
        user.type("Shoots\n");
        user.choose("Add", "Add a note");
        user.type("By moonlight\n");
        user.waitForPages();
        const Design typed = user.design();

        user.dragTo("A quiet night", user.spareRoom());
        user.choose("Reset", "Reset this box’s place, size and words");
        QVERIFY(placesOfQuietNight(user).isEmpty());
        user.waitForPages();
        user.dragTo("A quiet night", user.spareRoom());
        user.choose("Reset", "Reset every box’s place and size");
        QCOMPARE(user.design(), typed);
        user.press("Ctrl+Z");
        user.choose("Reset", "Reset the whole chart: places, words and additions");
        QCOMPARE(user.design(), sentryDesign());
    }
};

CLOCKMAKER_TEST(MovingTest)
#include "moving_test.moc"
