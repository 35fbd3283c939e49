#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/design/table/table_editor.h"
#include "editor/document/document.h"
#include "editor/kit/fields/binding.h"
#include "editor/kit/fields/text_box.h"
#include "editor/kit/widgets/button.h"
#include "tests/support/panel_driver.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QCheckBox>
#include <QLineEdit>
#include <QTableView>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const skirmish = R"(
title: Skirmish
variables:
  - {name: ammunition, value: 3}
sheets:
  - name: nations
    records: [{name: Arder}, {name: Borath}, {name: Corvane}]
flows:
  - name: main
    steps:
      - step: 1
        title: Can he shoot?
        kind: check
        rows:
          - {label: Shoot, go: 2}
          - {label: Hide, end: yes}
      - step: 2
        title: Effect
        kind: roll
        dice: d6
        rows:
          - {faces: 1-3, label: Miss, outcomes: [miss]}
          - {faces: 4-5, label: Hit, outcomes: [hit]}
        end: yes
worked examples:
  - {name: a-hit, run: main, dice: [4], outcomes: [hit]}
)";

} // namespace

class FormsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { open(skirmish); }

    void cleanup() { m_window.reset(); }

    void typingKeepsItsCursorAndUndoesAsOne()
    {
        PanelDriver inspector = inspecting(0);
        inspector.click("Title");
        m_window->press("Home");
        m_window->type("Now: ");
        QCOMPARE(step(0).title, "Now: Can he shoot?");
        m_window->press("Ctrl+Z");
        QCOMPARE(step(0).title, "Can he shoot?");
        QCOMPARE(m_window->document().undoStack()->index(), 0);
    }

    void tabFollowsTheLayout()
    {
        PanelDriver inspector = inspecting(0, 0);
        inspector.click("Title");
        m_window->type("\tLook.");
        QCOMPARE(step(0).text.text, "Look.");
    }

    void aConditionIsPickedAndItsQuestionMadeOnTheSpot()
    {
        PanelDriver inspector = inspecting(0, 0);
        inspector.create("Always: add a test", "New question", "Enemy in range?");
        inspector.pick("Another test", "ammun");
        inspector.fill("Compared with", "2");
        inspector.pick("Test", "no");
        m_window->screenshot("condition");
        inspector.pick("How many must hold", "one");
        QCOMPARE(step(0).rows[0].when.text, "not enemy_in_range or ammunition >= 2");
        QCOMPARE(m_window->design().questions.value(0).text.text, "Enemy in range?");
        QCOMPARE(m_window->design().questions.value(0).title, "Enemy in range?");
        QVERIFY(m_window->shows("If the answer to “Enemy in range?” is no"));
        inspector.click("Remove this test");
        QCOMPARE(step(0).rows[0].when.text, "ammunition >= 2");
    }

    void aTypedConditionIsCompletedAndItsFaultMarked()
    {
        PanelDriver inspector = inspecting(0, 0);
        inspector.click("Type it");
        m_window->type("amm\n > 0 and shaken");
        QCOMPARE(step(0).rows[0].when.text, "ammunition > 0 and shaken");
        const auto* box = qobject_cast<TextBox*>(inspector.field("Applies if"));
        QTRY_COMPARE(box->extraSelections().size(), 1);
        QCOMPARE(box->extraSelections().first().cursor.selectedText(), "shaken");
        m_window->screenshot("unknown-name");
        inspector.click("Create “shaken”");
        m_window->type("\n");
        QCOMPARE(m_window->design().questions.value(0).name, "shaken");
        QTRY_VERIFY(box->extraSelections().isEmpty());
    }

    void aClickOnAGapGivesItToTheSelectedRow()
    {
        inspecting(1, 1);
        auto* strip = m_window->find("Faces covered");
        QCOMPARE(strip->accessibleDescription(), "5 of 6");
        const QPoint middleOfSix(strip->width() * 11 / 12, strip->height() / 2);
        m_window->click(strip, middleOfSix);
        QCOMPARE(step(1).rows[1].faces[0].text, "4-6");
        QCOMPARE(strip->accessibleDescription(), "all 6");
    }

    void aTableIsSpreadByWeightAndBecomesADeck()
    {
        inspecting(1);
        m_window->click("Table");
        PanelDriver table(*m_window, m_window->find<TableEditor>());
        table.click("As a deck…");
        m_window->click("Draw cards here instead of rolling");
        QVERIFY(m_window->shows("Give every roll exactly one row"));

        table.click("Spread by weight");
        table.fillCell("How likely each row should be, against the others", 0, "Weight", "2");
        table.click("Spread by these weights");
        m_window->screenshot("weights");
        QCOMPARE(step(1).rows[0].faces[0].text, "1-4");
        table.click("As a deck…");
        m_window->click("Draw cards here instead of rolling");
        QCOMPARE(step(1).kind(), kindOf<DrawRule>);
        QCOMPARE(m_window->design().decks.value(0).cards.value(0).copies.text, "4");
    }

    void aRenameRewritesRulesAndARefusedOneSaysWhy()
    {
        inspecting(0, 0).pick("Always: add a test", "ammun");
        PanelDriver data = editing(m_window->design().variables[0].id);
        data.fill("Name in rules", "two words\n");
        QVERIFY(m_window->shows("Rules could not use"));
        QCOMPARE(QApplication::focusWidget()->property("text").toString(), "two words");
        data.fill("Name in rules", "rounds\n");
        QCOMPARE(step(0).rows[0].when.text, "rounds >= 1");
    }

    void aPairSheetIsFilledInAsAMatrix()
    {
        PanelDriver(*m_window, &m_window->window()).chooseFromMenu("Add a part", "Add a sheet");
        PanelDriver data(*m_window, m_window->find<DataEditor>());
        data.fill("Title", "Relations\n");
        data.pick("It holds", "both ways");
        data.pick("Pairs of", "nations");
        data.pick("Add a column", "Level");
        data.fill("Unless given", "3");
        data.fillCell("Level", 2, "Arder", "5");
        m_window->screenshot("pairs");
        ScriptedPlay play(m_window->design());
        QCOMPARE(play.problems(), "");
        QCOMPARE(play.value("relations(Arder, Corvane).level"), "5");
        QCOMPARE(play.value("relations(Arder, Borath).level"), "3");

        data.click("Notes on pairs");
        data.fillCell("Notes on pairs", 0, "Corvane", "An old feud");
        QCOMPARE(m_window->design().sheets[1].records.size(), 1);
        QCOMPARE(m_window->design().sheets[1].records[0].note, "An old feud");
    }

    void aWorkedExampleSaysWhetherItPasses()
    {
        PanelDriver data = editing(m_window->design().workedExamples[0].id);
        QTRY_VERIFY(m_window->shows("It passes."));
        data.fill("The dice, one by one", "two\n");
        QVERIFY(m_window->shows("“two” is not a number"));
        data.fill("The dice, one by one", "2\n");
        QTRY_VERIFY(m_window->shows("It fails."));
        m_window->screenshot("worked-example");
    }

    void theKindChangesFromTheHeading()
    {
        PanelDriver inspector = inspecting(0);
        inspector.chooseFromMenu("Kind of step", "Roll");
        QCOMPARE(step(0).kind(), kindOf<RollRule>);
        QCOMPARE(step(0).rows[1].label, "Hide");
        QCOMPARE(step(0).rows[1].faces[0].text, "4-6");
    }

    void escapeInACellPutsItsTextBack()
    {
        const Design before = m_window->design();
        inspecting(1).clickCell("Rows", 0, "Label");
        m_window->type("Wide");
        QCOMPARE(step(1).rows[0].label, "Wide");
        m_window->press("Esc");
        QVERIFY(m_window->design() == before);
        QVERIFY(!m_window->document().undoStack()->canUndo());
    }

    void aLongLabelWrapsInItsCell()
    {
        PanelDriver inspector = inspecting(1);
        inspector.fillCell("Rows", 0, "Label", "The shot goes wide of the mark");
        const auto* grid = qobject_cast<QTableView*>(inspector.field("Rows"));
        QVERIFY(grid->rowHeight(0) > grid->rowHeight(1));
        QCOMPARE(grid->viewport()->height(), grid->rowHeight(0) + grid->rowHeight(1));
    }

    void aStepFromTheTopBarIsJoinedToTheSelectedStep()
    {
        m_window->click("Pick");
        m_window->type("Who charges?\n");
        m_window->click("Roll");
        QCOMPARE(allJumps(step(2).rows[0].exit).size(), 1);
        QCOMPARE(allJumps(step(2).rows[0].exit)[0].to.step, step(3).id);
    }

    void subtractingIsWrittenWithoutASign()
    {
        PanelDriver inspector = inspecting(0, 0);
        const auto amount = [this] {
            return std::get<AddAmount>(step(0).rows[0].effects[0].operation).amount.text;
        };
        inspector.pick("Effect", "subtract");
        inspector.pick("From", "ammunition");
        QCOMPARE(qobject_cast<TextBox*>(inspector.field("Subtract"))->toPlainText(), "1");
        inspector.fill("Subtract", "2");
        QCOMPARE(amount(), "-2");
        m_window->screenshot("subtract");
        inspector.fill("Subtract", "(d6 + 1) * 2");
        QCOMPARE(amount(), "-((d6 + 1) * 2)");
        inspector.fill("Subtract", "losses");
        QTRY_VERIFY(m_window->shows("Create “losses”"));
    }

    void aNewModifierTakesTheKeyboard()
    {
        inspecting(1).click("Add a modifier");
        m_window->type("Cover");
        QCOMPARE(std::get<RollRule>(step(1).rule).modifiers.value(0).label, "Cover");
    }

    void aSharedExitThatNoRowNeedsDoesNotLookUnfinished()
    {
        QCOMPARE(inspecting(0).field("Then go to")->property("currentText").toString(), "As each row");
    }

    void aNewPickStartsWithTheOnlySheet()
    {
        m_window->click("Pick");
        QCOMPARE(std::get<PickRule>(step(2).rule).among.sheet.text, "nations");
    }

    void theTicksFollowASelectionOfTheSameSize()
    {
        open("flows: [{name: main, steps: [{step: 1, secret: yes}, {step: 2, secret: yes}, {step: 3}]}]");
        const auto secretWith = [this](int other) {
            m_window->document().select(
                {.flow = m_window->design().flows[0].id, .steps = {step(0).id, step(other).id}});
            QCoreApplication::processEvents();
            const auto* box = m_window->find<QCheckBox>("Secret: the player sees nothing");
            return box != nullptr && box->isChecked();
        };
        QTRY_VERIFY(secretWith(1));
        QVERIFY(m_window->shows("2 steps"));
        QTRY_VERIFY(!secretWith(2));
        QVERIFY(m_window->shows("Secret: the player sees nothing"));
    }

    void theListOfTablesFollowsTheirTitles()
    {
        inspecting(0);
        m_window->click("Table");
        const auto listed = [this](const QString& title) {
            return std::ranges::any_of(
                m_window->find<TableEditor>()->findChildren<Button*>(),
                [&title](const Button* link) { return link->isVisible() && link->text().contains(title); });
        };
        QVERIFY(listed("Effect"));
        m_window->document().edit("Retitle",
                                  [](Design& design) { design.flows[0].steps[1].title = "Damage"; });
        QTRY_VERIFY(listed("Damage"));
        QVERIFY(!listed("Effect"));
    }

    void noBreakSpacesStayAsTyped()
    {
        inspecting(0, 0).click("Title");
        m_window->type("\tFeu\u00a0! Qui\u202f?");
        QCOMPARE(step(0).text.text, "Feu\u00a0! Qui\u202f?");
    }

    void endingOneWaitLeavesTheOthersAsTheyWere()
    {
        open("flows: [{name: main, steps: [{step: 1, wait: [{turns: 1, go: 1}, {turns: 2}], go: 2}, {step: "
             "2}]}]");
        const auto exit = [this] { return effectiveExit(step(0), step(0).rows[0]); };
        PanelDriver inspector = inspecting(0);
        inspector.pick("Then go to", "The end");
        QVERIFY(exit().end && exit().jumps.isEmpty() && exit().waits[0].jumps.isEmpty());
        QCOMPARE(exit().waits[1].jumps.value(0).to.step, step(1).id);

        inspector.click("More for this jump", 1);
        m_window->click("Remove this jump");
        QVERIFY(exit().waits[1].jumps.isEmpty());
        QVERIFY(exit().end);
    }

    void typingInAParameterAndInALocalUndoesApart()
    {
        open(
            "flows: [{name: main, parameters: [{name: given}], locals: [{name: kept}], steps: [{step: 1}]}]");
        const Binding<Flow> flow = bindFlow(m_window->document(), m_window->design().flows[0].id);
        flow[&Flow::parameters].at(0)[&Variable::title].type("Range");
        flow[&Flow::locals].at(0)[&Variable::title].type("Hits");
        m_window->document().undoStack()->undo();
        QCOMPARE(flow.get().parameters[0].title, "Range");
        QCOMPARE(flow.get().locals[0].title, "");
    }

    void aButtonMayStartWithNoText() { QCOMPARE(Button({}, Button::Look::Flat).text(), ""); }

private:
    void open(const char* design)
    {
        m_window.reset();
        m_window = std::make_unique<WindowDriver>(designFromText(design));
        m_window->press("Ctrl+1");
    }

    const Step& step(int index) { return m_window->design().flows[0].steps[index]; }

    PanelDriver inspecting(int index, int row = -1)
    {
        m_window->document().reveal(
            {m_window->design().flows[0].id, step(index).id, step(index).rows.value(row).id});
        return {*m_window, m_window->find<Inspector>()};
    }

    PanelDriver editing(ItemId item)
    {
        m_window->document().reveal({.item = item});
        return {*m_window, m_window->find<DataEditor>()};
    }

    std::unique_ptr<WindowDriver> m_window;
};

CLOCKMAKER_TEST(FormsTest)
#include "forms_test.moc"
