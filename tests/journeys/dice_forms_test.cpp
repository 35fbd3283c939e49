#include "core/model/lookup.h"
#include "editor/design/inspector/inspector.h"
#include "editor/design/table/table_editor.h"
#include "editor/document/document.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QClipboard>
#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

/// Pools, values in faces, opposed rolls and printed tables, entered with no typed expression.
class DiceFormsTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_window = std::make_unique<WindowDriver>(designFromText(
            "variables: [{name: target, value: 40}, {name: hits}]\n"
            "sheets: [{name: figures, columns: [{name: rep, value: 4}], records: [{name: Ann}]}]\n"
            "flows: [{name: main, for: figures, steps: [{step: 1, title: Test, kind: roll, dice: d6, end: "
            "yes,\n"
            "  rows: [{faces: 1-3}, {faces: 4-6}]}]}]"));
        m_window->press("Ctrl+1");
        m_window->document().select({.flow = m_window->design().flows[0].id, .steps = {step().id}});
    }

    void cleanup() { m_window.reset(); }

    void aPoolIsTestedAgainstAColumn()
    {
        PanelDriver inspector(*m_window, m_window->find<Inspector>());
        inspector.fill("Dice", "2d6");
        inspector.pick("How the dice are read", "at or under");
        inspector.pick("A die passes at or under", "Rep");
        const QStringList labels{"Return fire", "Duck back", "Run away"};
        for (int row = 0; row < labels.size(); ++row)
            inspector.fillCell("Rows", row, "Label", labels[row]);
        m_window->screenshot("pool");
        QCOMPARE(cellsOf(inspector, "Rows", {1, 4}), "2 pass 44% | 1 passes 44% | 0 pass 11%");
        QCOMPARE(m_window->find("Faces covered")->accessibleDescription(), "all 3. Odds if Rep is 4");
        QCOMPARE(pathOn({2, 5}), "1b");

        inspector.fill("Dice", "3d6");
        inspector.click("Add a row");
        QCOMPARE(step().rows.last().faces[0].text, "3");
        QCOMPARE(pathOn({2, 3, 4}), "1d");
    }

    void aPoolCanStillBeTypedWhole()
    {
        PanelDriver inspector(*m_window, m_window->find<Inspector>());
        inspector.fill("Dice", "6d20cs>=15");
        QCOMPARE(roll().dice.text, "6d20cs>=15");
        inspector.fill("A die passes at or over", "target - 1");
        QCOMPARE(roll().dice.text, "6d20cs>=(target - 1)");
        inspector.pick("Dice", "As many dice");
        m_window->type("Hits\n");
        QCOMPARE(roll().dice.text, "(hits)d20cs>=(target - 1)");
        inspector.pick("How the dice are read", "Add the dice up");
        QCOMPARE(roll().dice.text, "(hits)d20");
    }

    void twoSidesRollAgainstEachOther()
    {
        PanelDriver inspector(*m_window, m_window->find<Inspector>());
        inspector.click("Opposed");
        inspector.fill("First side", "Knight");
        inspector.fill("Dice", "d8", 1);
        inspector.click("Add a modifier", 1);
        m_window->type("Wall");
        m_window->screenshot("opposed");
        QCOMPARE(roll().against->modifiers.value(0).label, "Wall");
        QCOMPARE(cellsOf(inspector, "Rows", {1}), "Knight ahead | Tie | Defender ahead");
        QCOMPARE(pathOn({4, 3}), "1b");

        inspector.click("Opposed");
        QVERIFY(!roll().against);
    }

    void playAsksForEachSidesRealDice()
    {
        m_window = std::make_unique<WindowDriver>(designFromText(
            "variables: [{name: rep, value: 4}]\n"
            "flows: [{name: main, steps: [{step: 1, title: Melee, kind: roll, end: yes, as: roll,\n"
            "  side: Knight, dice: 2d6cs<=rep, modifiers: [{label: Lance, amount: 1}], against: {side: Levy, "
            "dice: 2d6cs<=3},\n"
            "  rows: [{faces: 1+, label: Slain, text: 'His best die is {lowest(roll)}.'}, {faces: 0, label: "
            "Locked},\n"
            "         {faces: -1 or less, label: Repulsed}]}]}]"));
        m_window->press("Ctrl+1");
        m_window->press("F5");
        m_window->screenshot("opposed-play");
        QTRY_VERIFY(m_window->shows("Knight: 2D6, passing on 1–4"));
        m_window->type("25");
        QTRY_VERIFY(m_window->shows("Levy: 2D6"));
        m_window->type("63");
        m_window->screenshot("opposed-played");
        QTRY_VERIFY(m_window->shows("His best die is 2."));
    }

    void aRowsFacesAndEffectsArePickedInTheTableView()
    {
        m_window->click("Table");
        PanelDriver table(*m_window, m_window->find<TableEditor>());
        table.fill("Dice", "d100");
        table.fillCell("Rows", 1, "Faces", "otherwise");
        table.fillCell("Rows", 0, "Label", "Hit");
        table.clickCell("Rows", 0, "Odds");
        table.click("Faces from a value");
        table.pick("Value", "Target");
        table.click("Effect");
        m_window->type("Add\n");
        table.pick("To", "Hits");
        m_window->screenshot("valued-faces");
        QCOMPARE(cellsOf(table, "Rows", {1, 2}), "Target or less 40% | otherwise 60%");
        QCOMPARE(step().rows[0].effects.size(), 1);
        QCOMPARE(pathOn({40}), "1a");

        table.pick("Rolls that lead here", "More than");
        QCOMPARE(pathOn({40}), "1b");
        table.fillCell("Rows", 1, "Go to", "Roll again");
        QCOMPARE(cellsOf(table, "Rows", {2}), "100% | –");
        table.fillCell("Rows", 1, "Go to", "The end");
        QVERIFY(!step().rows[1].rollAgain);
    }

    void aFifthOfTheTargetIsPickedInTheInspector()
    {
        PanelDriver inspector(*m_window, m_window->find<Inspector>());
        inspector.fill("Dice", "d100");
        inspector.fillCell("Rows", 1, "Faces", "{target} or more");
        inspector.clickCell("Rows", 0, "Odds");
        inspector.click("Faces from a value");
        inspector.pick("Value", "Target");
        inspector.pick("Value", "Divided by");
        m_window->type("5\n");
        m_window->screenshot("fifth");
        QCOMPARE(step().rows[0].faces[0].text, "{target / 5} or less");
        QCOMPARE(cellsOf(inspector, "Rows", {4}), "8% | 61%");
    }

    void rowsArePastedFromASpreadsheet()
    {
        PanelDriver inspector(*m_window, m_window->find<Inspector>());
        QApplication::clipboard()->setText("1\tMiss\tend\n2-5\tHit\t1\n6\tJam\tagain\n");
        inspector.clickCell("Rows", 0, "Faces");
        m_window->press("Ctrl+V");
        QCOMPARE(cellsOf(inspector, "Rows", {0, 1, 2, 3, 4}),
                 "a 1 Miss end 20% | b 2–5 Hit 1 80% | c 6 Jam again –");
    }

    void aCombatResultsTableIsPastedEditedAndCopied()
    {
        m_window->click("Table");
        PanelDriver table(*m_window, m_window->find<TableEditor>());
        m_window->click("As printed");
        QApplication::clipboard()->setText("Die\t1:2\t1:1\t2:1\n1\tAE\tAE\tAR\n2\tAE\tAR\tEX\n3\tAR\tEX\tDR\n"
                                           "4\tAR\tDR\tDR\n5\tEX\tDR\tDE\n6\tDR\tDE\tDE\n");
        table.click("Paste a table");
        table.fillCell("Results", 0, "2:1", "NE");
        table.clickCell("Results", 5, "1:1");
        m_window->press("Escape");
        table.click("Effect");
        m_window->type("Add\n");
        table.pick("To", "Hits");
        m_window->screenshot("results-table");
        QCOMPARE(step().rows.size(), 6);
        QCOMPARE(std::ranges::find(step().rows, "DE", &Row::label)->effects.size(), 1);

        table.clickCell("Results", 0, "1:2");
        m_window->press("Escape, Ctrl+A, Ctrl+C");
        QVERIFY2(QApplication::clipboard()->text().startsWith(
                     "Roll\t1:2\t1:1\t2:1\n1\tAE\tAE\tNE\n2\tAE\tAR\tEX\n"),
                 qPrintable(QApplication::clipboard()->text()));
        table.click("Add a line");
        QVERIFY(cellsOf(table, "Results", {0, 1}).endsWith("6 DR | 7 DR"));
        m_window->click("By rows");
        m_window->screenshot("results-rows");
        QCOMPARE(ScriptedPlay(m_window->design()).problems(), "");
    }

private:
    const Step& step() const { return m_window->design().flows[0].steps[0]; }
    const RollRule& roll() const { return std::get<RollRule>(step().rule); }

    static QString cellsOf(const PanelDriver& panel, const QString& grid, const QList<int>& columns)
    {
        const QAbstractItemModel* model = qobject_cast<QTableView*>(panel.field(grid))->model();
        QStringList lines;
        for (int row = 0; row < model->rowCount(); ++row) {
            QStringList cells;
            for (const int column : columns)
                cells << model->index(row, column).data().toString();
            lines << cells.join(u' ');
        }
        return lines.join(" | ");
    }

    /// Or what went wrong.
    QString pathOn(const QList<std::int64_t>& dice) const
    {
        ScriptedPlay play(m_window->design());
        play.start("main", "Ann");
        const QString trouble = play.problems() + play.play({.dice = dice});
        return trouble + play.path.join(u' ');
    }

    std::unique_ptr<WindowDriver> m_window;
};

CLOCKMAKER_TEST(DiceFormsTest)
#include "dice_forms_test.moc"
