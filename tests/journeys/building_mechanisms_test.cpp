#include "core/analysis/row_chances.h"
#include "core/model/lookup.h"
#include "core/wording/step_describer.h"
#include "core/wording/step_phrases.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/design/table/table_editor.h"
#include "editor/document/document.h"
#include "editor/gallery/starters.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

/// Published mechanisms, built from an empty project with the mouse and keyboard. No expression is typed.
class BuildingMechanismsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<WindowDriver>(emptyDesign());
        m_window->press("Ctrl+1");
        m_inspector = std::make_unique<PanelDriver>(*m_window, m_window->find<Inspector>());
    }

    void cleanup()
    {
        m_inspector.reset();
        m_window.reset();
    }

    void buildsAGridOfOrders()
    {
        PanelDriver& inspector = *m_inspector;
        inspector.fill("Title", "Orders\n");
        inspector.pick("Add a parameter", "style");
        inspector.create("Holds", "One of a new list", "Styles");
        inspector.fill("Add to “Names”", "rash, average, cautious\n");
        m_window->screenshot("orders-flow");

        m_window->click("Table");
        PanelDriver table(*m_window, m_window->find<TableEditor>());
        table.click("Add a table");
        table.pick("The column is picked by", "style");
        table.click("Add a row");
        const QList<QStringList> grid{{"Attack", "1,3,5", "3,5", "1"},
                                      {"Defend", "2,4", "2,4,6", "2,4,6"},
                                      {"Retreat", "6", "1", "3,5"}};
        const QStringList headings{"Label", "Rash", "Average", "Cautious"};
        for (int row = 0; row < grid.size(); ++row) {
            for (int column = 0; column < headings.size(); ++column)
                table.fillCell("Rows", row, headings[column], grid[row][column]);
            table.fillCell("Rows", row, "Outcome", grid[row][0].toLower());
            table.fillCell("Rows", row, "Go to", "the end");
        }
        m_window->screenshot("orders-table");

        m_window->reopen();
        const Step& orders = step("1");
        QCOMPARE(chanceLabel(rowChances(orders, 0)[0]), "50%");
        QCOMPARE(chanceLabel(rowChances(orders, 2)[0]), "17%");
        const QList<std::pair<QString, QString>> onAFive{
            {"rash", "attack"}, {"average", "attack"}, {"cautious", "retreat"}};
        for (const auto& [style, outcome] : onAFive) {
            ScriptedPlay play(m_window->design());
            QCOMPARE(play.problems(), "");
            play.start("orders", {}, {style});
            QCOMPARE(play.play({.dice = {5}}), "");
            QCOMPARE(play.outcomes, QStringList{outcome});
        }
    }

    void buildsParagraphsThatWaitAndFork()
    {
        // The paragraphs that these lead to are only named.
        for (const QString number : {"1", "2", "5", "7", "13", "15", "16", "18"})
            addParagraph("Say", number, "Paragraph " + number);
        addParagraph("Roll", "4x", "His answer here");
        buildReaction();
        buildFalteringAttack();
        buildEnemyAnswer();
        buildFlankMarch();

        m_window->reopen();
        QCOMPARE(exitsOf("3"), (QStringList{"Go to 2.", "Wait for Critical Point, then go to 16.",
                                            "Wait until a unit breaks, then go to 5.", "Go to 18.",
                                            "Go to 18 and, on a D6 of 1–2, go to 15."}));
        QCOMPARE(exitsOf("4"),
                 (QStringList{"Go to 7.", "Wait for Critical Point, then go to 18 and go to 4x."}));
        QCOMPARE(exitsOf("4x"),
                 (QStringList{"End.", "Go to 15.", "Go to 18.", "Wait for Critical Point, then go to 13."}));
        QCOMPARE(exitsOf("10"),
                 QStringList(
                     3, "Wait until a unit breaks, then go to 3 or, if sooner, wait 5 turns, then go to 1."));
        QCOMPARE(rowChances(step("4x")).size(), 4);
        QCOMPARE(chanceLabel(rowChances(step("4x"))[3]), "20%");
        QCOMPARE(chanceLabel(rowChances(step("10"))[2]), "33%");

        Design design = m_window->design();
        design.flows[0].start = step("10").id;
        ScriptedPlay play(design);
        QCOMPARE(play.problems(), "");
        play.set("enemy_reserve", "2");
        play.start(design.flows[0].name);
        QCOMPARE(play.play({.dice = {3, 2}, .choices = {"a_unit_breaks", "e"}}), "");
        QCOMPARE(play.path, (QStringList{"10b", "3e", "18a", "15a"}));
        QCOMPARE(play.value("enemy_reserve"), "1");
    }

    void buildsABotThatPicksFromASheet()
    {
        addPart("Add a sheet", "Flights");
        PanelDriver data(*m_window, m_window->find<DataEditor>());
        data.pick("Add a column", "Crippled");
        data.pick("Holds", "yes or no");
        data.pick("Add a column", "Fuel");
        for (const QString name : {"Eagle", "Hawk", "Kite"}) {
            data.click("Add a record");
            m_window->type(name + u'\n');
        }
        data.fillCell("Records", 1, "Crippled", "yes");
        data.fillCell("Records", 2, "Crippled", "yes");
        data.fillCell("Records", 1, "Fuel", "4");
        data.fillCell("Records", 2, "Fuel", "2");
        m_window->screenshot("sheet");

        addParagraph("Pick", "9", "Fuel starvation");
        PanelDriver& inspector = *m_inspector;
        inspector.pick("Pick one of", "Flights");
        inspector.pick("Add a priority", "prefer crippled");
        inspector.pick("Add a priority", "least fuel");
        m_window->screenshot("pick");
        inspector.clickCell("Rows", 0, "Applies");
        inspector.pick("Effect", "remove a record");
        inspector.pick("Record", "it");

        ScriptedPlay play(m_window->design());
        QCOMPARE(play.problems(), "");
        play.start(m_window->design().flows[0].name);
        QCOMPARE(play.play(), "");
        QCOMPARE(play.value("sum(flights, fuel)"), "4");
    }

private:
    const Step& step(const QString& label) { return *findStepByLabel(m_window->design().flows[0], label); }

    QStringList exitsOf(const QString& label)
    {
        const Design& design = m_window->design();
        const StepDescription described = StepDescriber(design, design.flows.first()).describe(step(label));
        QStringList exits;
        for (const RowDescription& row : described.rows)
            exits << plainText(exitPhrases(row.exit));
        return exits;
    }

    void addPart(const QString& command, const QString& title)
    {
        PanelDriver(*m_window, &m_window->window()).chooseFromMenu("Add a part", command);
        PanelDriver(*m_window, m_window->find<DataEditor>()).fill("Title", title + u'\n');
    }

    void addParagraph(const QString& kind, const QString& number, const QString& title)
    {
        // With a row selected, a new step would be linked to it.
        m_window->document().select({.flow = m_window->design().flows[0].id});
        m_window->click(kind);
        m_window->press("Escape");
        m_inspector->fill("Title", title);
        m_inspector->click("More for this step");
        m_window->click("Change its number…");
        m_window->type(number + u'\n');
    }

    void fillRows(const QString& heading, const QStringList& cells)
    {
        while (findById(m_window->design().flows[0].steps, m_window->document().selection().step())
                   ->rows.size() < cells.size())
            m_inspector->click("Add a row");
        for (int row = 0; row < cells.size(); ++row)
            m_inspector->fillCell("Rows", row, heading, cells[row]);
    }

    void selectRow(int row) { m_inspector->clickCell("Rows", row, "Odds"); }

    void commitAReserve()
    {
        m_inspector->pick("Effect", "subtract");
        m_inspector->pick("From", "Enemy reserve");
    }

    void buildReaction()
    {
        PanelDriver& inspector = *m_inspector;
        addParagraph("Choose", "3", "Your reaction");
        fillRows("Label", {"Reinforce", "Outflank", "Counter-attack", "Attack elsewhere", "Fall back"});
        fillRows("Go to", {"2", "16", "5", "18", "18"});
        selectRow(1);
        inspector.pick("Wait for", "Critical Point");
        selectRow(2);
        inspector.pick("Wait for", "a unit breaks");
        selectRow(4);
        inspector.pick("Another jump", "15");
        inspector.click("More for this jump", 1);
        m_window->click("Only if…");
        m_window->type("d6\n");
        inspector.pick("Test", "at most");
        inspector.fill("Compared with", "2");
        m_window->screenshot("paragraph-3");
    }

    void buildFalteringAttack()
    {
        addParagraph("Choose", "4", "Enemy attack falters");
        fillRows("Label", {"Press on", "Attack elsewhere"});
        fillRows("Go to", {"7", "18"});
        m_inspector->pick("Wait for", "critical");
        m_inspector->pick("Another jump", "4x");
    }

    void buildEnemyAnswer()
    {
        m_window->document().reveal({.flow = m_window->design().flows[0].id, .step = step("4x").id});
        m_inspector->pick("Dice", "d10");
        fillRows("Faces", {"1-3", "4-6", "7-8", "9-0"});
        fillRows("Go to", {"the end", "15", "18", "13"});
        m_inspector->pick("Wait for", "critical");
        m_inspector->pick("Effect", "subtract");
        m_inspector->create("From", "New variable", "Enemy reserve");
        selectRow(0);
        commitAReserve();
    }

    void buildFlankMarch()
    {
        PanelDriver& inspector = *m_inspector;
        addParagraph("Roll", "10", "Flank march arrives");
        inspector.pick("Wait for", "breaks");
        inspector.pick("Then go to", "3");
        inspector.click("More for this jump");
        m_window->click("Or wait for something else");
        inspector.fill("How many", "5");
        inspector.pick("Then go to", "1", 1);
        fillRows("Label", {"The whole reserve", "One reserve body", "A distraction"});
        inspector.click("More for this step");
        m_window->click("Spread evenly");
        selectRow(0);
        inspector.pick("Effect", "set a value");
        inspector.pick("Set", "reserve");
        inspector.fill("To", "0");
        selectRow(1);
        commitAReserve();
        m_window->screenshot("paragraph-10");
    }

    std::unique_ptr<WindowDriver> m_window;
    std::unique_ptr<PanelDriver> m_inspector;
};

CLOCKMAKER_TEST(BuildingMechanismsTest)
#include "building_mechanisms_test.moc"
