#include "tests/inspector/inspected_design.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const province = R"(
lists: [{name: odds, names: [unlikely, even, likely]}]
variables:
  - {name: chaos, value: 5}
  - {name: likelihood, type: odds}
  - {name: result}
  - {name: here, type: spaces, value: Port}
  - {name: raining, type: yes/no}
formulas:
  - {name: threat, parameters: [{name: where_at, title: Place, type: spaces}], value: where_at.troops * 2}
lookups:
  - {name: target, rows: [unlikely, even, likely], columns: [3 or less, 4+], cells: [[10, 25], [25, 50], [50, 75]]}
sheets:
  - name: spaces
    columns: [{name: people}, {name: troops}, {name: base, type: yes/no}]
    records: [{name: Port}, {name: Hills}, {name: Capital}]
  - {name: roads, kind: links, of: spaces, columns: [{name: rough, type: yes/no}]}
  - {name: bands, columns: [{name: camp, type: spaces}], records: [{name: Reds, camp: Hills}]}
  - {name: actions, ordered: yes, records: [{name: Attack}, {name: Rest}]}
decks: [{name: omens, columns: [{name: doom}], cards: [{name: Comet}]}]
flows:
  - name: main
    steps:
      - {step: 1, kind: roll, dice: d100, as: roll, rows: [{faces: 1-100}], go: 2}
      - {step: 2, kind: check, rows: [{label: First}, {label: Second}], go: 3}
      - {step: 3, kind: pick, among: spaces, go: 4}
      - {step: 4, effects: [{set: result, to: 0}], end: yes}
)";

} // namespace

class OperandPickersTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = std::make_unique<InspectedDesign>(province); }
    void cleanup() { m_window.reset(); }

    void aNumberIsPicked_data()
    {
        QTest::addColumn<QString>("written");
        QTest::addColumn<QStringList>("typed");
        const auto row = [](const char* written, const QStringList& typed) {
            QTest::newRow(written) << written << typed;
        };
        row("it.people", {"people"});
        row("top(omens).doom", {"doom top"});
        row("highest(roll)", {"highest die roll"});
        row("threat(here)", {"threat for …", "here"});
        row("target(likelihood, chaos) / 5", {"… divided", "target", "likelihood", "chaos", "5"});
        row("100 - ((100 - chaos) / 5)", {"… minus", "100", "… divided", "… minus", "100", "chaos", "5"});
        row("coming(chaos)", {"pending", "chaos"});
        row("place(\"Rest\")", {"the place of", "rest"});
        row("if(not raining, 2, d6)", {"if …", "raining", "no", "that", "2", "d6"});
        row("count(other in spaces where base and people > it.people)",
            {"number of spaces where", "base", "yes", "and", "people", "is more", "’s people", "that"});
        row("count(other in spaces where troops > 0 and (people = 1 or people = 2))",
            {"number of spaces where", "troops > 0", "and", "people = 1 or people = 2", "that"});
        row("count(other in spaces where (people = 1 or people = 2) and troops > 0)",
            {"number of spaces where", "(people = 1 or people = 2)", "and", "troops > 0", "that"});
        row("sum(other in spaces, troops)", {"sum spaces", "all of them", "troops"});
        row("distance(link in roads where not rough and troops = 0, here, it)",
            {"distance", "here", "the space", "rough", "no", "and", "troops", "is", "0", "that"});
        row("toward(roads, here, \"Capital\").troops",
            {"“troops” of", "next space", "here", "capital", "all of them"});
    }

    void aNumberIsPicked()
    {
        QFETCH(const QString, written);
        QFETCH(const QStringList, typed);
        PanelDriver inspector = m_window->inspect(3);
        inspector.click("Set the result to 0");
        inspector.pick("To", typed.first());
        m_window->answer(typed.mid(1));
        QVERIFY(!QApplication::activePopupWidget());
        QCOMPARE(std::get<SetValue>(m_window->step(3).effects[0].operation).value.text, written);
        QCOMPARE(m_window->document().undoStack()->count(), 1);
    }

    void aRollIsComparedWithAFifthOfALookUp()
    {
        PanelDriver inspector = m_window->inspect(1, 0);
        inspector.pick("Always: add a test", "roll");
        QCOMPARE(focusedName(), "Compared with");
        inspector.pick("Test", "at most");
        inspector.pick("Compared with", "target");
        m_window->answer({"likelihood"});
        m_window->screenshot("operand");
        m_window->answer({"chaos"});
        inspector.pick("Compared with", "divided by");
        m_window->answer({"5"});
        QCOMPARE(condition(), "roll <= target(likelihood, chaos) / 5");
    }

    void testsAreGroupedInsideOneAnother()
    {
        PanelDriver inspector = m_window->inspect(1, 0);
        inspector.pick("Always: add a test", "roll double");
        inspector.pick("Another test", "either");
        m_window->answer({"raining", "yes", "highest die roll", "at most", "chaos"});
        QCOMPARE(condition(), "doubles(roll) and (raining or highest(roll) <= chaos)");
        m_window->screenshot("nested-tests");

        inspector.fill("Compared with", "(chaos + 1)");
        inspector.pick("Another test", "likelihood");
        QCOMPARE(condition(),
                 R"(doubles(roll) and (raining or highest(roll) <= chaos + 1 or likelihood = "unlikely"))");
        for (int left = 3; left > 0; --left)
            inspector.click("Remove this test", 1);
        QCOMPARE(condition(), "doubles(roll)");
    }

    void aTypedTestStaysWholeAsOneOfBoth()
    {
        m_window->inspect(1, 0).pick("Always: add a test", "both");
        m_window->answer({"chaos > 1", "result = 1 or result = 2"});
        QCOMPARE(condition(), "chaos > 1 and (result = 1 or result = 2)");
    }

    void backspaceGoesBackAndEscapeLeavesNothingBehind()
    {
        const Design before = m_window->design();
        PanelDriver inspector = m_window->inspect(1, 0);
        inspector.pick("Always: add a test", "… plus");
        m_window->click("New variable…");
        m_window->answer({"Fear"});
        QVERIFY(m_window->shows("Fear plus [which number?]"));
        m_window->press("Backspace");
        QVERIFY(m_window->shows("[which number?] plus …"));
        m_window->press("Esc");
        QVERIFY(m_window->design() == before);
    }

    void whatIsCreatedOnTheWayIsKept()
    {
        m_window->inspect(1, 0).pick("Always: add a test", "… plus");
        m_window->click("New variable…");
        m_window->answer({"Fear", "fear"});
        QCOMPARE(condition(), "fear + fear >= 1");
        QCOMPARE(m_window->design().variables.last().name, "fear");
    }

    void goingBackForgetsOnlyWhatWasCreatedSince()
    {
        const qsizetype variables = m_window->design().variables.size();
        m_window->inspect(1, 0).pick("Always: add a test", "… plus");
        m_window->type("Fear");
        m_window->click("New variable “Fear”");
        m_window->answer({"… minus"});
        m_window->type("mroale");
        m_window->click("New variable “mroale”");
        m_window->press("Backspace");
        m_window->answer({"chaos", "2"});
        QCOMPARE(condition(), "fear + (chaos - 2) >= 1");
        QCOMPARE(m_window->design().variables.size(), variables + 1);
        QCOMPARE(m_window->design().variables.last().name, "fear");
    }

    void prioritiesAreWorkedOutOrJudged()
    {
        PanelDriver inspector = m_window->inspect(2);
        inspector.fill("Call the record", "goal\n");
        inspector.pick("Add a priority", "least …");
        m_window->answer({"distance", "here", "goal", "all of them"});
        QCOMPARE(focusedName(), "Comes first");
        inspector.create("Add a priority", "Ask the player which is", "most exposed");
        m_window->screenshot("priorities");
        const QList<Priority> priorities = std::get<PickRule>(m_window->step(2).rule).among.priorities;
        QCOMPARE(priorities.value(0).value.text, "distance(roads, here, goal)");
        QVERIFY(priorities.value(1) == (Priority{Priority::Kind::Judged, {}, "most exposed"}));
    }

private:
    QString condition() { return m_window->step(1).rows[0].when.text; }

    std::unique_ptr<InspectedDesign> m_window;
};

CLOCKMAKER_TEST(OperandPickersTest)
#include "operand_pickers_test.moc"
