#include "core/model/change.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/model/naming.h"
#include "core/steps/step_kind.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class ChangeTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_design = {};
        m_flow = addFlow(m_design, "Main tree");
        m_first = addStep(m_design, m_flow, newStep(kindOf<RollRule>));
        m_second = addStep(m_design, m_flow, newStep(kindOf<SayRule>));
        findStep(m_design, m_flow, m_first)->rows[0].exit.jumps << Jump{{m_second}};
    }

    void holdsOnlyTheStepsThatDiffer()
    {
        Design after = m_design;
        findStep(after, m_flow, m_second)->position = QPoint(8, 16);
        const Change change = difference(m_design, after);
        QCOMPARE(change.steps.size(), 1);
        QVERIFY(change.onlyMovesSteps());
    }

    void goesForwardsAndBack()
    {
        Design after = m_design;
        removeSteps(after, m_flow, {m_second});
        addStep(after, addFlow(after, "Other"), newStep(kindOf<CheckRule>));
        const Change change = difference(m_design, after);
        QVERIFY(applied(m_design, change) == after);
        QVERIFY(applied(after, change.reversed()) == m_design);
        QCOMPARE(applied(after, change.reversed()).lastId, after.lastId);
    }

    void aJumpToARemovedStepRemembersItsLabel()
    {
        removeSteps(m_design, m_flow, {m_second});
        const Flow& flow = m_design.flows.first();
        QCOMPARE(targetLabel(flow, flow.steps[0].rows[0].exit.jumps[0].to), "2");
        QCOMPARE(nextStepLabel(flow), "3");
    }

private:
    Design m_design;
    FlowId m_flow;
    StepId m_first;
    StepId m_second;
};

CLOCKMAKER_TEST(ChangeTest)
#include "change_test.moc"
