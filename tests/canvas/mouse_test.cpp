#include "tests/canvas/canvas_driver.h"
#include "tests/support/canvas_area.h"
#include "tests/support/menu_click.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QMenu>
#include <QSignalSpy>

using namespace clockmaker;
using namespace clockmaker::testing;

class MouseTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_user = std::make_unique<CanvasDriver>(designFromText(R"(
flows:
  - name: main
    steps:
      - {step: 1, kind: roll, dice: d6, rows: [{faces: 1-2, go: 2}, {faces: 3-4, go: 3}, {faces: 5-6}]}
      - {step: 2, kind: choose, rows: [{label: Again, go: 1}, {label: Wait}]}
      - {step: 3, kind: say, text: Done., end: yes}
)"));
    }
    void cleanup() { m_user.reset(); }

    void draggingFromARowLinksToAStepOrRow()
    {
        m_user->drag(m_user->at("1c"), m_user->at("3"));
        QCOMPARE(m_user->jumpsOf("1c"), "3");
        m_user->drag(m_user->at("1c"), m_user->at("2b"));
        QCOMPARE(m_user->jumpsOf("1c"), "2b");
        m_user->drag(m_user->at("1c"), m_user->at("3"), Qt::ShiftModifier);
        QCOMPARE(m_user->jumpsOf("1c"), "2b 3");
    }

    void droppingOnEmptyGroundMakesTheNextStep()
    {
        const QPoint before = m_user->at("3");
        m_user->beginDrag(m_user->at("2b"), {300, 500});
        m_user->press(Qt::Key_R);
        m_user->drop({300, 500});
        m_user->type("Ambush\n");
        QCOMPARE(m_user->jumpsOf("2b"), "4");
        QCOMPARE(m_user->step("4").title, "Ambush");
        QCOMPARE(m_user->step("4").kind(), kindOf<RollRule>);
        QVERIFY((m_user->at("4") - QPoint(300, 500)).manhattanLength() < 60);
        QCOMPARE(m_user->at("3"), before);
    }

    void movingSnapsAndIsOneUndo()
    {
        const Design before = m_user->document.design();
        const QPoint other = m_user->at("2");
        const QPoint to = m_user->at("3") + QPoint(203, 157);
        m_user->drag(m_user->at("3"), to);
        QVERIFY((m_user->at("3") - to).manhattanLength() <= 8);
        QCOMPARE(m_user->step("3").position->x() % 8, 0);
        QCOMPARE(m_user->at("2"), other);
        m_user->document.undoStack()->undo();
        QVERIFY(m_user->document.design() == before);
    }

    void escapeCancelsEveryGesture()
    {
        const QPoint before = m_user->at("3");
        for (const QPoint from : {m_user->at("3"), m_user->at("1c"), QPoint(30, 30)}) {
            m_user->beginDrag(from, {1000, 500});
            m_user->press(Qt::Key_Escape);
            m_user->drop({1000, 500});
            QCOMPARE(m_user->document.undoStack()->count(), 0);
            QCOMPARE(m_user->at("3"), before);
            QVERIFY(m_user->document.selection().steps.size() <= 1);
        }
    }

    void anUndoDuringADragEndsIt()
    {
        m_user->drag(m_user->at("2b"), {300, 500});
        m_user->type("\n");
        m_user->beginDrag(m_user->at("4"), {900, 500});
        m_user->document.undoStack()->undo();
        m_user->drop({900, 500});
        QCOMPARE(m_user->flow().steps.size(), 3);
        QCOMPARE(m_user->document.undoStack()->index(), 0);
    }

    void aRubberBandSelectsAndTheSelectionMovesAsOne()
    {
        m_user->drag({100, 500}, {1200, m_user->at("2").y()});
        QCOMPARE(m_user->document.selection().steps, QList({m_user->step("2").id, m_user->step("3").id}));
        const QPoint before = m_user->at("3");
        m_user->drag(m_user->at("2a"), m_user->at("2a") + QPoint(0, 160));
        QCOMPARE(m_user->at("3"), before + QPoint(0, 160));
    }

    void aChipLeadsToItsStepAndCanBecomeAnArrow()
    {
        const QRect row = areaOnCanvas(m_user->canvas, m_user->step("2").id, m_user->step("2").rows[0].id);
        m_user->click({row.right() - 30, row.center().y()});
        QCOMPARE(m_user->selected(), "1");
        m_user->click(m_user->at("2a"));
        m_user->press(Qt::Key_A);
        QVERIFY(m_user->step("2").rows[0].exit.jumps[0].arrow);
        QCOMPARE(m_user->canvas.state().diagram().arrows().size(), 3U);
    }

    void anArrowCanBePickedAndDeleted()
    {
        const CanvasState& state = m_user->canvas.state();
        const QPointF tip = state.viewport().transform().map(state.diagram().arrows()[0].points.last());
        m_user->click(tip.toPoint() - QPoint(0, 10));
        m_user->press(Qt::Key_Delete);
        QCOMPARE(m_user->jumpsOf("1a"), "");
        QCOMPARE(m_user->step("1").rows.size(), 3);
    }

    void aDoubleClickEditsInPlace()
    {
        QTest::mouseDClick(&m_user->canvas, Qt::LeftButton, {}, m_user->at("2b"));
        m_user->type("<b>Hold</b>\n");
        QCOMPARE(m_user->step("2").rows[1].label, "<b>Hold</b>");
        QTest::mouseDClick(&m_user->canvas, Qt::LeftButton, {}, m_user->at("2"));
        m_user->type("Thrown away");
        m_user->press(Qt::Key_Escape);
        QCOMPARE(m_user->step("2").title, "");
    }

    void aGroupCarriesItsSteps()
    {
        m_user->click(m_user->at("3"));
        m_user->press(Qt::Key_G, Qt::ControlModifier);
        m_user->type("Endings\n");
        QCOMPARE(m_user->flow().annotations[0].text, "Endings");
        const QPoint before = m_user->at("3");
        m_user->drag(before - QPoint(0, 42), before + QPoint(200, 198));
        QCOMPARE(m_user->at("3"), before + QPoint(200, 240));
    }

    void theContextMenuSetsTheStartAndPlays()
    {
        const QSignalSpy plays(&m_user->canvas, &Canvas::playFromHere);
        for (const char* name : {"start", "play"}) {
            QContextMenuEvent event(QContextMenuEvent::Mouse, m_user->at("2"), {});
            QApplication::sendEvent(&m_user->canvas, &event);
            auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
            QVERIFY(menu);
            testing::clickMenuItem(menu, m_user->canvas.command(name));
        }
        QVERIFY(m_user->flow().start == m_user->step("2").id);
        QCOMPARE(plays.size(), 1);
    }

private:
    std::unique_ptr<CanvasDriver> m_user;
};

CLOCKMAKER_TEST(MouseTest)
#include "mouse_test.moc"
