#include "app/window/top_bar.h"
#include "core/edits/destinations.h"
#include "core/model/lookup.h"
#include "editor/design/outline/flow_text_editor.h"
#include "editor/gallery/starters.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/result_list.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QSplitter>

using namespace clockmaker;
using namespace clockmaker::testing;

class DesignToolsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_battle = exampleDesign("paragraph-battle"); }

    void renamingInTheOutlineRewritesTheRules()
    {
        WindowDriver user(m_battle);
        user.click("Enemy reserve");
        user.press("F2");
        user.type("Spare troops\n");
        QCOMPARE(findByName(user.design().flows, "commit-reserve")->steps[0].rows[0].when.text,
                 "spare_troops = 0");

        user.press("F2");
        user.type("Critical point\n");
        QVERIFY(user.shows("already called"));
        user.press("Ctrl+Z");
        QVERIFY(user.design() == m_battle);
    }

    void deletingSomethingInUseSaysWhereAndCanBeUndone()
    {
        WindowDriver user(m_battle);
        user.click("Commit reserve");
        user.press("Alt+Down");
        QCOMPARE(user.design().flows[2].name, "commit-reserve");
        user.press("Del");
        QVERIFY(!findByName(user.design().flows, "commit-reserve"));
        QVERIFY(user.shows("still used here: Battle, step 4x, row a"));
        user.screenshot("deleted");
        user.click("Undo");
        user.click("Undo");
        QVERIFY(user.design() == m_battle);
    }

    void aFoldedHeadingKeepsTheFlowOnShowAndOpensForAChosenPart()
    {
        WindowDriver user(m_battle);
        const auto* list = user.find<QListView>("Parts of the design");
        const auto isListed = [list](const QString& title) {
            const QAbstractItemModel& model = *list->model();
            return !list->isRowHidden(model.match(model.index(0, 0), Qt::DisplayRole, title).first().row());
        };
        user.click("Flows");
        QVERIFY(isListed("Battle") && !isListed("Withdraw half") && isListed("Enemy reserve"));
        user.click("Flows");
        QVERIFY(isListed("Withdraw half"));

        user.click("Battle");
        user.press("Left");
        QVERIFY(!isListed("Enemy reserve"));
        user.screenshot("folded");
        user.document().reveal({.item = m_battle.variables[0].id});
        QVERIFY(isListed("Enemy reserve") && !isListed("Withdraw half"));
    }

    void theSidePanelsCanBeDraggedWider()
    {
        WindowDriver user(m_battle);
        for (const auto& [name, pull] : {std::pair("Parts of the design", 60), std::pair("Inspector", -60)}) {
            const QWidget* panel = user.find(name);
            const int before = panel->width();
            QWidget* around = panel->parentWidget();
            while (!qobject_cast<QSplitter*>(around))
                around = around->parentWidget();
            QWidget* edge = static_cast<QSplitter*>(around)->handle(1);
            user.drag(edge, edge->rect().center(), edge->rect().center() + QPoint(pull, 0));
            QVERIFY2(panel->width() > before + 50, name);
        }
    }

    void theTitleLeadsToWhereItIsChanged()
    {
        WindowDriver user(m_battle);
        user.press("Ctrl+2");
        user.click(user.find<TopBar>()->findChild<Label*>());
        user.fill("Title", "Ambush");
        QCOMPARE(user.design().title, "Ambush");
    }

    void inANarrowWindowTheTableTakesTheInspectorsRoom()
    {
        WindowDriver user(m_battle);
        user.press("Alt+3");
        QVERIFY(user.find("Inspector"));
        user.window().resize(1024, 768);
        QTRY_VERIFY(!user.find("Inspector"));
        user.press("Alt+1");
        QVERIFY(user.find("Inspector"));
    }

    void thePalettePrefersAWordToTheEndOfOne()
    {
        WindowDriver user(m_battle);
        user.document().reveal({m_battle.flows[0].id, m_battle.flows[0].start});
        user.press("Ctrl+K");
        user.type("own");
        QVERIFY(user.find<ResultList>()->line(0).text.contains(" own"));
        user.press("Esc");
    }

    void thePalettePrefersTheStartOfAPartsTitle()
    {
        WindowDriver user(exampleDesign("six-nations"));
        user.press("Ctrl+K");
        user.type("relations\n");
        QVERIFY(user.document().selection().item == findByName(user.design().sheets, "relations")->id);
    }

    void findLeadsToEachPlaceAndReplacesAsOneEdit()
    {
        WindowDriver user(m_battle);
        user.press("Ctrl+F");
        user.type("stalemate\n");
        QCOMPARE(selectedLabel(user), "2x");
        user.press("F3");
        QCOMPARE(selectedLabel(user), "5x");
        user.fill("Replace with", "<b>Deadlock</b>");
        user.screenshot("find");
        user.click("Replace all");
        QCOMPARE(findStepByLabel(user.design().flows[0], "5x")->rows[2].label, "<b>Deadlock</b>");
        user.click("Undo");
        QVERIFY(user.design() == m_battle);
    }

    void thePaletteFindsAStepAndThenWhatLeadsToIt()
    {
        WindowDriver user(m_battle);
        user.press("Ctrl+K");
        user.type("4x");
        user.screenshot("palette");
        user.press("Return");
        QCOMPARE(selectedLabel(user), "4x");

        user.press("Shift+F12");
        QCOMPARE(user.find<ResultList>("Results")->line(0).above, "Battle, step 4, row b");
    }

    void aVersionShowsWhatChangedAndIsRestored()
    {
        WindowDriver user(m_battle);
        const auto tool = [&user](const QString& name) {
            user.click("Tools");
            user.click(name);
        };
        tool("Versions of the design…");
        user.type("As published\n");
        user.click("Close");
        tool("Renumber in reading order");
        QVERIFY(!findStepByLabel(user.design().flows[0], "4x"));

        user.reopen();
        const Design renumbered = user.design();
        tool("Versions of the design…");
        QVERIFY(user.shows("What has changed since “As published”"));
        user.screenshot("versions");
        user.click("Restore");
        QVERIFY(findStepByLabel(user.design().flows[0], "4x"));
        user.click("Undo");
        QVERIFY(user.design() == renumbered);
    }

    void anotherDesignIsCopiedInAndTakenOutAgain()
    {
        WindowDriver user(emptyDesign());
        user.click("Tools");
        user.click("Use another design…");
        user.click("Use an example");
        user.click("Paragraph battle");
        QCOMPARE(user.design().flows.size(), 1 + m_battle.flows.size());
        user.screenshot("used");
        user.click("Stop using it");
        QCOMPARE(user.design().flows.size(), 1);
    }

    void aTableIsTypedIntoTheNumberedOutline()
    {
        WindowDriver user(emptyDesign());
        user.click("Outline");
        user.click("Roll");
        user.type("Weather\n");
        user.press("Down, Down, Return");
        user.type("1-2\tRain\t7\tHalve all ranges.");
        user.screenshot("article");
        user.press("Return, Down, Return");
        user.type("6");
        user.press("Esc");

        const Flow& flow = user.design().flows[0];
        const Row& rain = flow.steps[0].rows[0];
        QCOMPARE(flow.steps[0].title, "Weather");
        QCOMPARE(
            QStringList({rain.faces[0].text, rain.label, destinationsOf(flow, rain.exit), rain.text.text}),
            QStringList({"1-2", "Rain", "7", "Halve all ranges."}));
        QCOMPARE(flow.steps[1].label, "7");
        QVERIFY(flow.steps[0].rows[1].faces[0].text != "6");
    }

    void escapeInTheOutlineUndoesOnlyItsOwnEdits()
    {
        WindowDriver user(emptyDesign());
        user.click("Outline");
        user.click("Roll");
        user.type("Weather\n");
        user.press("Down, Down, Return");
        user.document().edit("Retitle", [](Design& design) { design.title = "Storms"; });
        const Design retitled = user.design();
        PanelDriver(user, user.find<FlowTextEditor>()).pick("Wait for", "Some");
        QVERIFY(user.find<FlowTextEditor>());
        QVERIFY(user.design() != retitled);
        user.press("Esc");
        QCOMPARE(user.design().title, "Storms");
        QVERIFY(user.design() == retitled);
    }

private:
    static QString selectedLabel(WindowDriver& user)
    {
        return targetLabel(*user.document().flow(), {user.document().selection().step()});
    }

    Design m_battle;
};

CLOCKMAKER_TEST(DesignToolsTest)
#include "design_tools_test.moc"
