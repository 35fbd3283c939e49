#include "tests/canvas/canvas_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QClipboard>
#include <QPlainTextEdit>
#include <QRandomGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

class KeyboardTest : public QObject {
    Q_OBJECT

private slots:
    void aWholeTreeIsTypedInAndPlays()
    {
        CanvasDriver user{Design()};
        user.type("rWeather\td8\t1-4\tFine\t5-7\tRain");
        user.press(Qt::Key_Return, Qt::ControlModifier);
        user.type("8\tStorm\n");
        user.type("sShelter\tWait it out.\ng1\n");
        user.type("osMarch\tMarch on.\nx");
        user.type("o");
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Up);
        user.type("g3\n");

        QCOMPARE(user.step("1").rows[2].label, "Storm");
        QCOMPARE(user.step("3").text.text, "March on.");
        QCOMPARE(user.jumpsOf("1b"), "3");
        ScriptedPlay play(user.document.design());
        QCOMPARE(play.problems(), "");
        play.start("main");
        QCOMPARE(play.play({.dice = {8, 2}}), "");
        QCOMPARE(play.path, QStringList({"1c", "2a", "1a", "3a"}));
    }

    void keysWalkTheChart()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        for (int i = 0; i < 3; ++i)
            user.press(Qt::Key_Down);
        QCOMPARE(user.selected(), "1b");
        user.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(user.selected(), "18");
        user.press(Qt::Key_Left);
        QCOMPARE(user.selected(), "15");
        user.press(Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(user.selected(), "1a");
        user.type("g99\n");
        QVERIFY(user.told.contains("99"));
        QCOMPARE(user.jumpsOf("1a"), "15");
    }

    void aJumpIsReadRemovedAndMadeAnEnd()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        user.click(user.at("1a"));
        user.type("g");
        QCOMPARE(user.canvas.findChild<QPlainTextEdit*>()->toPlainText(), "15");
        user.type("\nu");
        QCOMPARE(user.jumpsOf("1a"), "");
        user.type("x");
        QVERIFY(user.step("1").rows[0].exit.end);
        user.type("x");
        QVERIFY(!user.step("1").rows[0].exit.end);
    }

    void deletingSaysWhatLedThere()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        const Design before = user.document.design();
        user.click(user.at("10"));
        user.press(Qt::Key_Delete);
        QVERIFY(!findStepByLabel(user.flow(), "10"));
        QVERIFY(user.told.contains("step 15, row d"));
        user.document.undoStack()->undo();
        QVERIFY(user.document.design() == before);
    }

    void aStepKeepsItsLastRow()
    {
        CanvasDriver user(
            designFromText("flows: [{name: main, steps: [{step: 1, kind: choose, rows: [{label: Only}]}]}]"));
        user.click(user.at("1a"));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.step("1").rows.size(), 1);
        QCOMPARE(user.told, "A step needs at least one row.");
    }

    void typedTextIsKeptWhenAnotherFlowIsShown()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        user.document.select({.flow = user.flow().id, .steps = {user.flow().steps[0].id}});
        user.press(Qt::Key_F2);
        user.type("Dawn");
        user.document.reveal({.flow = user.document.design().flows[1].id});
        QTRY_COMPARE(user.document.design().flows[0].steps[0].title, "Dawn");
    }

    void stepsAreCopiedBetweenProjects()
    {
        {
            CanvasDriver from(exampleDesign("paragraph-battle"));
            from.click(from.at("15"));
            from.click(from.at("10"), Qt::ControlModifier);
            from.press(Qt::Key_C, Qt::ControlModifier);
        }
        CanvasDriver user{Design()};
        user.press(Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(user.jumpsOf("15d"), "10");
        user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(user.jumpsOf("17d"), "16");
        const BoxIndex& boxes = user.canvas.state().diagram().index();
        for (int box = 0; box < boxes.size(); ++box)
            QCOMPARE(boxes.within(boxes[box]).size(), 1U);
        user.press(Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QGuiApplication::clipboard()->image().width() > 400);
    }

    void nonsenseIsNotPasted()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        for (const char* text : {"", "Dear Sir,", "{[", "clockmaker: 1\ntitle: Empty", "clockmaker: 99"}) {
            QGuiApplication::clipboard()->setText(text);
            user.told.clear();
            user.press(Qt::Key_V, Qt::ControlModifier);
            QVERIFY2(user.told.contains("othing"), text);
            QCOMPARE(user.document.undoStack()->count(), 0);
        }
    }

    void tidyingUpRestoresTheLayoutInOneStep()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        const StepAreas automatic = user.canvas.state().allAreas();
        user.click(user.at("15"));
        user.press(Qt::Key_Right, Qt::ShiftModifier);
        QVERIFY(user.canvas.state().allAreas() != automatic);
        user.type("t");
        QCOMPARE(user.canvas.state().allAreas(), automatic);
        QCOMPARE(user.document.undoStack()->count(), 2);
        user.type("f");
        QVERIFY(user.canvas.state().viewport().visible().contains(user.canvas.state().diagram().bounds()));
    }

    void problemsBecomeBadges()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        user.document.setProblems(
            {{.code = Problem::Code::Gap, .place = {user.flow().id, user.step("15").id}}});
        QCOMPARE(user.canvas.state().marks().badges.value(user.step("15").id).text, "gap");
    }

    void anyRunOfCommandsUndoesToTheOriginal()
    {
        CanvasDriver user(exampleDesign("paragraph-battle"));
        const Design before = user.document.design();
        QRandomGenerator random(5);
        const auto anywhere = [&random] {
            return QPoint(random.bounded(100, 1100), random.bounded(20, 600));
        };
        QList<QAction*> commands = user.canvas.actions();
        commands.removeOne(user.canvas.command("select-all"));
        for (int i = 0; i < 250; ++i) {
            if (i % 3 == 0)
                user.drag(anywhere(), anywhere());
            else if (const Step step = user.flow().steps.value(random.bounded(24)); step.id)
                user.document.reveal({user.flow().id, step.id, step.rows.value(random.bounded(3)).id});
            commands[random.bounded(commands.size())]->trigger();
            user.press(Qt::Key_Escape);
            if (i % 25 == 0)
                user.canvas.repaint();
        }
        QVERIFY(user.document.undoStack()->count() > 50);
        user.document.undoStack()->setIndex(0);
        QVERIFY(user.document.design() == before);
    }
};

CLOCKMAKER_TEST(KeyboardTest)
#include "keyboard_test.moc"
