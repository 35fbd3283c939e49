#include "core/model/lookup.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/document/document.h"
#include "editor/gallery/starters.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QClipboard>

using namespace clockmaker;
using namespace clockmaker::testing;

/// The main flows of three examples, built from an empty project. Nothing is typed but numbers, dice and
/// names.
class PickedExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_user = std::make_unique<WindowDriver>(emptyDesign());
        m_user->press("Ctrl+1");
    }

    void cleanup() { m_user.reset(); }

    void buildsTheReactionTest()
    {
        addPart("Add a sheet", "Figures");
        paste("Name\tRep\tIn cover\tDown\nHale\t4\tno\tno\nSniper\t5\tyes\tno\n");
        showFlow();
        form().pick("Runs for one of", "figures");
        form().fill("Called", "figure\n");
        form().pick("Add a parameter", "Enemy");
        form().pick("Holds", "one of figures");

        addStep("Roll", "Test his nerve");
        form().fill("Dice", "2d6cs<=rep");
        form().click("Add a row");
        fillRows("Faces", {"2", "1", "0"});
        addStep("Check", "Return fire");
        selectRow(0);
        form().click("Only sometimes");
        m_user->type("30");
        setValue({"enemy down"}, {"yes"});
        form().pick("Then go to", "the end");
        selectRow(1);
        form().pick("Then go to", "run");
        form().pick("For", "enemy");
        form().pick("Enemy", "figure");
        addStep("Check", "Is he in cover?");
        selectRow(0);
        form().pick("Always: add a test", "in cover");
        form().pick("Then go to", "2");
        selectRow(1);
        setValue({"in cover"}, {"yes"});
        form().pick("Then go to", "the end");
        showStep(0);
        fillRows("Go to", {"2", "3", "the end"});

        ScriptedPlay play(m_user->design());
        QCOMPARE(play.problems(), "");
        play.start(flow().name, "Hale", {"Sniper"});
        QCOMPARE(play.play({.dice = {4, 2, 90, 5, 6, 10}}), "");
        QCOMPARE(play.path, (QStringList{"1a", "2b", "1b", "3a", "2a"}));
        QCOMPARE(play.value("Hale.down"), "yes");
    }

    void buildsTheOracle()
    {
        addPart("Add a variable", "Chaos");
        page().fill("Starts as", "5");
        addPart("Add a look-up", "Target");
        paste("Likelihood \\ Chaos\t3 or less\t4-6\t7+\nunlikely\t15\t30\t45\neven\t35\t50\t65\n");
        showFlow();
        form().pick("Add a parameter", "Odds");
        form().pick("Holds", "one of likelihood");

        addStep("Roll", "The answer");
        form().fill("Dice", "d100");
        setNewLocal("Needed", {"target", "odds", "chaos"});
        setNewLocal("Best", {"… divided", "needed", "5"});
        setNewLocal("Worst", {"… plus", "80", "best"});
        form().click("Keep the total");
        m_user->type("roll\n");
        form().click("Add a row");
        form().click("Add a row");
        fillRows("Faces", {"{best} or less", "{needed} or less", "{worst} or less", "otherwise"});
        addStep("Check", "Does something else happen?");
        selectRow(0);
        form().pick("Always: add a test", "roll double");
        form().pick("Another test", "roll");
        form().pick("Test", "at most", 1);
        pickInTurn("Compared with", {"… times", "11", "chaos"});
        fillRows("Go to", {"the end", "the end"});
        showStep(0);
        fillRows("Go to", {"2", "2", "2", "2"});
        m_user->screenshot("picked-oracle");

        const QList<std::pair<int, QStringList>> paths{
            {10, {"1a", "2b"}}, {44, {"1b", "2a"}}, {90, {"1c", "2b"}}, {99, {"1d", "2b"}}};
        for (const auto& [roll, path] : paths) {
            ScriptedPlay play(m_user->design());
            QCOMPARE(play.problems(), "");
            play.start(flow().name, {}, {"even"});
            QCOMPARE(play.play({.dice = {roll}}), "");
            QCOMPARE(play.path, path);
        }
    }

    void buildsTheInsurgents()
    {
        addPart("Add a variable", "Resources");
        addPart("Add a sheet", "Spaces");
        paste("Name\tPeople\tBase\tGuerrillas\tTroops\nCorrie\t0\tyes\t2\t0\nPinewood\t1\tno\t1\t0\n"
              "Millbrook\t2\tno\t0\t0\nCrossways\t3\tno\t0\t0\nKingsport\t5\tno\t0\t4\n");
        addPart("Add a sheet", "Roads");
        page().pick("It holds", "links");
        page().pick("Its spaces are", "spaces");
        paste(
            "From\tTo\nCorrie\tPinewood\nPinewood\tMillbrook\nMillbrook\tCrossways\nCrossways\tKingsport\n");

        addStep("Check", "Have they resources?");
        selectRow(0);
        form().pick("Always: add a test", "resources");
        buildRally();
        buildMarch();
        showStep(0);
        fillRows("Go to", {"2", "4"});

        const auto afterTurnWith = [this](const QString& resources) {
            ScriptedPlay play(m_user->design());
            play.set("resources", resources);
            play.start(flow().name);
            QString state = play.problems() + play.play();
            for (const QString space : {"Corrie", "Pinewood", "Millbrook", "Crossways"})
                state += play.value(space + ".guerrillas") + u' ';
            return state + play.value("resources");
        };
        QCOMPARE(afterTurnWith("4"), "3 1 1 1 1");
        QCOMPARE(afterTurnWith("0"), "0 2 1 0 2");
    }

private:
    PanelDriver form() { return {*m_user, m_user->find<Inspector>()}; }
    PanelDriver page() { return {*m_user, m_user->find<DataEditor>()}; }
    const Flow& flow() { return m_user->design().flows[0]; }

    void showFlow() { m_user->document().reveal({.flow = flow().id}); }
    void showStep(int index) { m_user->document().reveal({flow().id, flow().steps.value(index).id}); }
    void selectRow(int row) { form().clickCell("Rows", row, "Applies"); }

    void addPart(const QString& command, const QString& title)
    {
        PanelDriver(*m_user, &m_user->window()).chooseFromMenu("Add a part", command);
        page().fill("Title", title + u'\n');
    }

    void paste(const QString& text)
    {
        QApplication::clipboard()->setText(text);
        page().click("Paste");
    }

    void addStep(const QString& kind, const QString& title)
    {
        showFlow();
        m_user->click(kind);
        m_user->press("Escape");
        form().fill("Title", title);
    }

    void fillRows(const QString& heading, const QStringList& cells)
    {
        for (int row = 0; row < cells.size(); ++row)
            form().fillCell("Rows", row, heading, cells[row]);
    }

    /// Opens a picker, and answers each list that it shows.
    void pickInTurn(const QString& field, const QStringList& typed, int nth = 0)
    {
        form().pick(field, typed.join(u'\n'), nth);
        QVERIFY2(!QApplication::activePopupWidget(), qPrintable(typed.join(", ")));
    }

    void setValue(const QStringList& target, const QStringList& value)
    {
        form().pick("Effect", "set a value");
        pickInTurn("Set", target);
        pickInTurn("To", value);
    }

    void setNewLocal(const QString& title, const QStringList& value)
    {
        form().pick("Effect on entry", "set a value");
        form().create("Set", "New local number", title);
        pickInTurn("To", value);
    }

    /// `nth` counts the tests of the filter that it joins.
    void requireNoTroops(int nth)
    {
        form().pick("Another test", "troops");
        m_user->type("0");
        form().pick("Test", "is", nth);
    }

    void buildRally()
    {
        addStep("Each", "Rally");
        form().pick("For each of", "spaces");
        form().pick("All of them: add a test", "resources");
        requireNoTroops(1);
        form().pick("Add a priority", "prefer base");
        form().pick("Add a priority", "most people");
        form().fill("Up to how many", "3");
        form().create("Each time, do", "New step", "Raise a band");
        form().pick("Then go to", "the end");
        showStep(2);
        form().pick("Effect", "add to");
        form().pick("To", "guerrillas");
        form().pick("Effect", "subtract");
        form().pick("From", "resources");
    }

    void buildMarch()
    {
        addStep("Each", "March");
        form().pick("For each of", "spaces");
        form().fill("Call the record", "camp\n");
        form().pick("All of them: add a test", "guerrillas");
        requireNoTroops(1);
        form().create("Each time, do", "New step", "The nearest enemy");
        form().create("Then go to", "New step", "Refill the chest");

        showStep(4);
        form().chooseFromMenu("Kind of step", "Pick");
        form().pick("Pick one of", "spaces");
        form().fill("Call the record", "goal\n");
        form().pick("All of them: add a test", "troops");
        pickInTurn("Add a priority", {"least …", "distance", "camp", "goal", "all of them"});
        selectRow(0);
        form().pick("Effect", "add to");
        form().pick("Add", "camp guerrillas");
        pickInTurn("To", {"“guerrillas” of", "next space", "camp", "goal", "all of them"});
        form().click("Later");
        m_user->screenshot("picked-march");
        form().pick("Effect", "subtract");
        form().pick("Subtract", "camp guerrillas");
        form().pick("From", "camp guerrillas");
        form().click("Later");

        showStep(5);
        form().pick("Effect", "pending changes");
        form().pick("Effect", "add to");
        m_user->type("2");
        form().pick("To", "resources");
        form().click("For each");
        m_user->type("spaces\n");
        form().pick("All of them: add a test", "base");
        form().pick("Then go to", "the end");
    }

    std::unique_ptr<WindowDriver> m_user;
};

CLOCKMAKER_TEST(PickedExamplesTest)
#include "picked_examples_test.moc"
