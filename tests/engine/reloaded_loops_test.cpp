#include "tests/support/random_routine.h"
#include "tests/support/reloading_play.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <algorithm>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto watch = R"(
variables: [{name: log}, {name: bells}]
triggers: [{name: begun, when: log > 0, flow: ring}]
sheets: [{name: men, columns: [{name: digit}], records: [{name: Arn, digit: 1}, {name: Bo, digit: 2}, {name: Cy, digit: 3}]}]
flows:
  - {name: spare, steps: [{step: 1, kind: say}]}
  - {name: ring, steps: [{step: 1, kind: say, effects: [{add: 1, to: bells}]}]}
  - name: stand
    for: men
    steps: [{step: 1, kind: say, effects: [{set: log, to: 10 * log + digit}], wait: {turns: 1}}]
  - name: twice
    steps: [{step: 1, kind: say, effects: [{run: stand, for each: men, times: 2}]}]
  - name: some
    steps:
      - {step: 1, kind: each, among: men, up to: 3, priorities: [{least: digit}], do: 2}
      - {step: 2, kind: say, effects: [{run: stand}]}
  - name: dice
    steps:
      - {step: 1, kind: roll, dice: 2d6, as: throw, rows: [{faces: 2-12, wait: {turns: 1}, go: 2}]}
      - {step: 2, kind: say, effects: [{set: log, to: highest(throw) + lowest(throw) - throw + 7}]}
)";

} // namespace

class ReloadedLoopsTest : public QObject {
    Q_OBJECT

private slots:
    void loopsAndTriggersGoOnFromAnySnapshot()
    {
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            ReloadingPlay play(designFromText(randomRoutine(seed).text), seed);
            play.run("main");
            for (int turn = 0; turn < 6; ++turn)
                play.nextTurn();
            QVERIFY2(play.mistakes.isEmpty(), qPrintable(QString::number(seed) + play.mistakes.join(u'\n')));
        }
    }

    void aWaitingFlowGoesOnUnderAnEditedDesign_data()
    {
        QTest::addColumn<QString>("flow");
        QTest::addColumn<QString>("log");
        QTest::newRow("an effect for each record") << "twice" << "112233";
        QTest::newRow("up to three") << "some" << "123";
        QTest::newRow("kept dice") << "dice" << "7";
    }

    void aWaitingFlowGoesOnUnderAnEditedDesign()
    {
        QFETCH(QString, flow);
        QFETCH(QString, log);
        ReloadingPlay play(designFromText(watch));
        play.run(flow);
        Design edited = play.position().design();
        edited.flows.removeFirst();
        std::ranges::reverse(edited.variables);
        std::ranges::reverse(edited.sheets.first().records);
        QCOMPARE(play.adopt(edited), QStringList());
        for (int turn = 0; turn < 6; ++turn)
            play.nextTurn();
        QCOMPARE(play.mistakes, QStringList());
        QCOMPARE(play.value("log"), log);
        QCOMPARE(play.value("bells"), "1");
    }
};

CLOCKMAKER_TEST(ReloadedLoopsTest)
#include "reloaded_loops_test.moc"
