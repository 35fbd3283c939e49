#include "core/render/print/aids/booklet.h"
#include "editor/document/document.h"
#include "editor/print/box_placing.h"
#include "tests/page_editing/chart_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

Design wolfDesign()
{
    return designFromText(R"(
title: Wolves
questions:
  - {name: prey_near}
  - {name: wounded}
flows:
  - name: hunt
    steps:
      - {step: 1, kind: check, rows: [{when: prey_near, go: 2}, {text: They prowl., end: yes}]}
      - step: 2
        title: Mood
        kind: roll
        dice: d6
        rows: [{faces: 1-2, text: They slink away., end: yes}, {faces: 3-6, text: They attack., go: 3}]
      - {step: 3, title: Every wolf, kind: each, times: 3, do: 4, go: 6}
      - {step: 4, title: Is it hurt?, kind: check, rows: [{label: "Yes", when: wounded, text: It howls.}, {label: "No", go: 5}]}
      - {step: 5, title: Bite, kind: roll, dice: d6, rows: [{faces: 1-3, text: A miss.}, {faces: 4-6, text: A wound.}]}
      - {step: 6, text: Move the marker., end: yes}
print: {flow: hunt}
)");
}

bool staysPut(const print::PageArea& before, const print::PageArea& after)
{
    return before.page == after.page && (before.area.topLeft() - after.area.topLeft()).manhattanLength() < 1;
}

void putAt(ChartDriver& user, const print::ShownBox& box, QPointF corner)
{
    user.editor().moveBox(box, {box.page, {corner, box.area.size()}});
    user.waitForPages();
}

bool hasOverlap(const print::ChartHandles& handles)
{
    const auto overlapsAnother = [&handles](const print::ShownBox& box) {
        return std::ranges::any_of(handles.boxes(), [&](const print::ShownBox& other) {
            return other.key != box.key && other.page == box.page && other.area.intersects(box.area) &&
                   handles.frameOf(other) == handles.frameOf(box);
        });
    };
    return std::ranges::any_of(handles.boxes(), overlapsAnother);
}

qsizetype arrowsIn(const print::Booklet& booklet)
{
    qsizetype count = 0;
    for (const print::Page& page : booklet.pages)
        count += std::ranges::count_if(
            page.marks, [](const print::Mark& mark) { return std::holds_alternative<print::Arrow>(mark); });
    return count;
}

} // namespace

class SteadinessTest : public QObject {
    Q_OBJECT

private slots:
    void holdingEveryBoxChangesNothing_data()
    {
        QTest::addColumn<QString>("example");
        QTest::addColumn<QString>("flow");
        QTest::newRow("dense") << "six-nations" << "negotiations";
        QTest::newRow("bands") << "fort-defence" << "legionnaire";
        QTest::newRow("pages") << "paragraph-battle" << "battle";
        QTest::newRow("sections") << "fort-defence" << "";
    }

    void holdingEveryBoxChangesNothing()
    {
        QFETCH(QString, example);
        QFETCH(QString, flow);
        Design design = exampleDesign(example);
        design.print = PrintSettings{.flow = {flow}};
        const auto composed = [&design] {
            return print::compose({design, *design.print}).value_or(print::Booklet());
        };
        const print::Booklet before = composed();
        const print::ChartHandles handles(before);
        print::holdBoxes(design, handles);
        const print::Booklet after = composed();
        QCOMPARE(after.scale, before.scale);
        const print::ChartHandles held(after);
        for (const print::ShownBox& box : handles.boxes()) {
            const print::ShownBox same = held.box(box.key).value_or(print::ShownBox());
            QVERIFY(staysPut(box, same));
            QVERIFY(std::abs(same.area.height() - box.area.height()) < 1);
        }
        QCOMPARE(arrowsIn(after), arrowsIn(before));
    }

    void anArrangedPageKeepsItsBoxesAndItsType()
    {
        ChartDriver user(wolfDesign());
        const print::ChartHandles before = user.editor().handles();
        const qreal scale = user.editor().booklet()->scale;
        const print::ShownBox last = user.boxWith("Move the marker");
        putAt(user, last, {last.area.left(), user.editor().booklet()->body.bottom() - 250});
        user.openWords("Move the marker");
        user.type(
            "Move the marker one hex towards the nearest wood, or two hexes by night, unless there is a "
            "fire in that hex or in any hex beside it\n");
        user.waitForPages();
        QCOMPARE(user.editor().booklet()->scale, scale);
        for (const print::ShownBox& box : before.boxes())
            QVERIFY(box.key == last.key ||
                    staysPut(box, user.editor().handles().box(box.key).value_or(last)));
    }

    void aBoxThatGrowsPushesOthersAside()
    {
        ChartDriver user(wolfDesign());
        user.clickOn("Move the marker");
        user.press("Down");
        user.waitForPages();
        const print::ShownBox mood = user.boxWith("Mood");
        user.openWords("slink");
        user.type("They slink away into the nearest wood, and do not come back until the moon has set\n");
        user.waitForPages();
        QVERIFY(staysPut(mood, user.boxWith("Mood")));
        QVERIFY(!hasOverlap(user.editor().handles()));
        QCOMPARE(user.editor().booklet()->pages.size(), 1U);
    }

    void theBoxThatIsDroppedStaysAndTheOtherMoves()
    {
        ChartDriver user(wolfDesign());
        const QPointF corner = user.boxWith("Prey near").area.topLeft() + QPointF(4, 6);
        putAt(user, user.boxWith("Move the marker"), corner);
        QVERIFY(staysPut({0, {corner, corner}}, user.boxWith("Move the marker")));
        QVERIFY(!hasOverlap(user.editor().handles()));
    }

    void aBandHoldsOnlyItsOwnBoxes()
    {
        ChartDriver user(wolfDesign());
        const print::ShownBox band = user.boxWith("Every wolf");
        const qsizetype held = user.editor().handles().boxesIn(band).size();
        putAt(user, user.boxWith("Move the marker"), band.area.center());
        QVERIFY(staysPut(band, user.boxWith("Every wolf")));
        QVERIFY(!band.area.intersects(user.boxWith("Move the marker").area));

        putAt(user, user.boxWith("Bite"), user.editor().booklet()->body.topLeft());
        QVERIFY(user.boxWith("Bite").area.top() > user.words("Every wolf").area.bottom());
        QCOMPARE(user.editor().handles().boxesIn(user.boxWith("Every wolf")).size(), held);
        QVERIFY(!hasOverlap(user.editor().handles()));
    }

    void resizingABandLeavesItsBoxes()
    {
        ChartDriver user(wolfDesign());
        print::ShownBox band = user.boxWith("Every wolf");
        putAt(user, band, {band.area.left(), user.editor().booklet()->body.bottom() - band.area.height()});
        band = user.boxWith("Every wolf");
        const print::ShownBox inner = user.boxWith("Bite");
        user.editor().moveBox(band, {0, band.area.adjusted(0, -20, 0, 0)});
        user.waitForPages();
        QVERIFY(user.boxWith("Every wolf").area.top() < band.area.top() - 19);
        QVERIFY(staysPut(inner, user.boxWith("Bite")));
    }

    void anArrowKeepsClearOfItsBandsHeading()
    {
        ChartDriver user(wolfDesign());
        const print::ShownBox question = user.boxWith("Is it hurt?");
        const print::ShownBox bite = user.boxWith("Bite");
        putAt(user, question, question.area.topLeft() + QPointF(0, user.boxWith("Every wolf").area.height()));
        putAt(user, user.editor().handles().box(bite.key).value_or(bite), question.area.topLeft());
        const QRectF heading = user.words("Every wolf").area;
        for (const print::Mark& mark : user.editor().booklet()->pages.front().marks) {
            const auto* arrow = std::get_if<print::Arrow>(&mark);
            for (qsizetype i = 1; arrow && i < arrow->points.size(); ++i) {
                const QRectF piece = QRectF(arrow->points[i - 1], arrow->points[i]).normalized();
                QVERIFY(!piece.adjusted(-1, -1, 1, 1).intersects(heading));
            }
        }
    }

    void aQuestionOutlivesNewWordsForItsYes()
    {
        ChartDriver user(wolfDesign());
        user.openWords("Yes");
        user.type("Aye\n");
        user.waitForPages();
        QVERIFY(user.prints("Prey near?"));
        QVERIFY(user.prints("Aye"));
        QVERIFY(!user.prints("Otherwise"));
        QCOMPARE(user.document().undoStack()->count(), 1);
    }
};

CLOCKMAKER_TEST(SteadinessTest)
#include "steadiness_test.moc"
