#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "tests/inspector/inspected_design.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

const char* const mission = R"(
variables: [{name: fuel, value: 9}]
sheets:
  - name: crew
    columns: [{name: wounds}, {name: exposed, type: yes/no}]
    records: [{name: Pilot}, {name: Gunner}]
  - {name: actions, ordered: yes, records: [{name: Attack}, {name: Rest}]}
decks: [{name: omens, cards: [{name: Comet}]}]
flows:
  - name: main
    steps:
      - {step: 1, title: Flak, kind: roll, dice: d6, rows: [{faces: 1-5}, {faces: 6}]}
      - {step: 2, title: Turn back, kind: check, rows: [{label: First}, {label: Second}], end: yes}
      - {step: 3, title: Each man, kind: each, end: yes}
  - {name: damage, steps: [{step: 1, end: yes}]}
)";

} // namespace

class IdiomFormsTest : public QObject {
    Q_OBJECT

private slots:
    void init() { m_window = std::make_unique<InspectedDesign>(mission); }
    void cleanup() { m_window.reset(); }

    void aLoopIsGivenANewStepThatReadsItsRecord()
    {
        PanelDriver inspector = m_window->inspect(2);
        inspector.pick("For each of", "crew");
        inspector.fill("Up to how many", "3");
        inspector.create("Each time, do", "New step", "Is he hit?");
        m_window->screenshot("loop");
        QCOMPARE(loop().upTo.text, "3");
        QCOMPARE(loop().body.value(0).to.step, m_window->step(3).id);

        m_window->inspect(3).pick("Effect", "add to");
        inspector.pick("To", "wounds");
        QCOMPARE(std::get<AddAmount>(m_window->step(3).effects[0].operation).target.text, "it.wounds");
        QCOMPARE(inspector.field("Then go to")->property("currentText").toString(), "Next pass");
    }

    void aFlowMadeForEachOfTheCrewRunsForThem()
    {
        PanelDriver inspector = m_window->inspect(2);
        inspector.pick("For each of", "crew");
        inspector.pick("Each time, do", "2");
        inspector.create("Each time, do", "New flow", "Bail out");
        QVERIFY(loop().body.isEmpty());
        QCOMPARE(loop().run.flow.text, m_window->design().flows.last().name);
        QCOMPARE(m_window->design().flows.last().subject.sheet.text, "crew");

        m_window->inspect(0, 0).pick("Effect", "run another");
        inspector.click("For each");
        inspector.pick("For each of", "crew");
        inspector.create("Flow to run", "New flow", "First aid");
        QCOMPARE(m_window->design().flows.last().subject.sheet.text, "crew");
        QCOMPARE(std::get<RunFlow>(effect().operation).subject.text, "it");
    }

    void aLoopThatBecomesAPickStillLeadsToItsSteps()
    {
        PanelDriver inspector = m_window->inspect(2);
        inspector.pick("For each of", "crew");
        inspector.create("Each time, do", "New step", "Is he hit?");
        inspector.chooseFromMenu("Kind of step", "Pick");
        QCOMPARE(m_window->step(2).rows[0].exit.jumps.value(0).to.step, m_window->step(3).id);
    }

    void aRecordThatItCannotNameIsGivenAName()
    {
        m_window->document().edit("Subject",
                                  [](Design& design) { design.flows[0].subject.sheet = {"crew"}; });
        m_window->inspect(2).pick("For each of", "actions");
        QCOMPARE(loop().among.as.text, "action");
    }

    void anEffectIsDoneForSomeRecordsTwiceAndLater()
    {
        PanelDriver inspector = m_window->inspect(0, 0);
        inspector.pick("Effect", "add to");
        m_window->screenshot("new-effect");
        inspector.click("For each");
        m_window->type("crew\n");
        inspector.pick("All of them: add a test", "exposed");
        inspector.pick("To", "wounds");
        inspector.click("Repeat");
        m_window->type("3");
        inspector.click("Later");
        m_window->screenshot("effect-extras");
        QVERIFY(effect() == (Effect{AddAmount{{"1"}, {"wounds"}, true}, {}, {"crew"}, {"exposed"}, {"3"}}));
    }

    void aRecordIsMovedAlongItsTrack()
    {
        PanelDriver inspector = m_window->inspect(0, 0);
        inspector.pick("Effect", "along its track");
        inspector.pick("Record", "attack");
        const auto place = [this] { return std::get<MoveRecord>(effect().operation).place.text; };
        inspector.pick("To place", "the back");
        QCOMPARE(place(), "count(actions)");
        inspector.pick("To place", "forward");
        QCOMPARE(place(), R"(place("Attack") - 1)");
        inspector.pick("To place", "the front");
        QCOMPARE(place(), "");
    }

    void theTopCardGoesToTheBottom()
    {
        PanelDriver inspector = m_window->inspect(0, 0);
        inspector.pick("Effect", "move a card");
        inspector.pick("Card", "top");
        inspector.pick("From", "draw");
        inspector.pick("Put it", "bottom");
        QVERIFY(effect() == (Effect{MoveCard{{"top(omens)"}, {"draw"}, {}, MoveCard::Position::Bottom}}));
    }

    void aNewRecordIsNamedFromTextAndValues()
    {
        PanelDriver inspector = m_window->inspect(0, 0);
        inspector.pick("Effect", "add a record");
        inspector.pick("Sheet", "crew");
        inspector.fill("Its name on the sheet", "Replacement ");
        inspector.pick("Its name on the sheet", "fuel");
        QCOMPARE(std::get<AddRecord>(effect().operation).name.text, "Replacement {fuel}");
    }

    void aTableGivesAValueOrRollsAgain()
    {
        PanelDriver inspector = m_window->inspect(0, 0);
        inspector.click("Gives a value");
        inspector.create("Each row gives a value to", "New local", "Shells");
        inspector.fill("The value that it gives", "2");
        m_window->screenshot("gives");
        m_window->inspect(0, 1).click("Roll again");
        QCOMPARE(m_window->step(0).gives.text, "shells");
        QCOMPARE(m_window->step(0).rows[0].value.text, "2");
        QVERIFY(m_window->step(0).rows[1].rollAgain);
    }

    void aGraveChoiceIsMarkedToBeConfirmed()
    {
        m_window = std::make_unique<InspectedDesign>(
            "clockmaker: 2\nflows: [{name: main, steps: [{step: 1, kind: choose, end: yes,\n"
            "  rows: [{label: Peace}, {label: War}]}]}]");
        m_window->inspect(0, 1).click("Confirm");
        QVERIFY(m_window->step(0).rows[1].confirm && !m_window->step(0).rows[0].confirm);
        m_window->inspect(0, 1).click("The player confirms it with Enter");
        QVERIFY(!m_window->step(0).rows[1].confirm);
    }

    void aRowThatIsSometimesObeyedLeadsElsewhereTheOtherTimes()
    {
        PanelDriver inspector = m_window->inspect(1, 0);
        inspector.click("Only sometimes");
        m_window->type("60");
        inspector.pick("The other times, go to", "3");
        m_window->screenshot("else");
        QCOMPARE(elseJumps(m_window->step(1), m_window->step(1).rows[0]).value(0).to.step,
                 m_window->step(2).id);
        inspector.pick("The other times, go to", "below");
        QVERIFY(m_window->step(1).rows[0].otherwise.isEmpty());
    }

    void aRowGoesToAnotherFlow()
    {
        m_window->inspect(0, 0).pick("Then go to", "damage");
        QVERIFY(effect() == Effect{RunFlow{.flow = {"damage"}}});
        QVERIFY(m_window->step(0).rows[0].exit.end);
    }

private:
    EachRule loop() { return std::get<EachRule>(m_window->step(2).rule); }
    Effect effect() { return m_window->step(0).rows[0].effects.value(0); }

    std::unique_ptr<InspectedDesign> m_window;
};

CLOCKMAKER_TEST(IdiomFormsTest)
#include "idiom_forms_test.moc"
