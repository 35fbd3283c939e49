#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto marchData = R"(
variables: [{name: tally}]
questions: [{name: near}]
events: [{name: alarm, chance: 25}]
clocks:
  - {name: day, phases: [{title: Dawn, when: turn > 1, flow: dawn}]}
  - {name: hour}
flows:
  - name: dawn
    steps: [{step: 1, kind: say, end: yes}]
  - name: scouts
    steps:
      - {step: 1, kind: say, outcomes: [sent], go: [2, 3]}
      - {step: 2, kind: say, end: yes}
      - {step: 3, kind: say, wait: {turns: 1}, go: 4}
      - {step: 4, kind: say, outcomes: [back], end: yes}
  - name: main
    locals: [{name: mine}]
    steps:
)";

constexpr auto alarmOrTimeOut = R"(
      - {step: 1, kind: say, wait: [{event: alarm, go: 2}, {turns: 2, go: 3}]}
      - {step: 2, kind: say}
      - {step: 3, kind: say})";

} // namespace

class TrailsTest : public QObject {
    Q_OBJECT

private slots:
    void aForkCopiesLocalsAndTheOldestRunsFirst()
    {
        begin(R"(
      - {step: 1, kind: say, effects: [{set: mine, to: 1}], go: [{to: 4, when: no}, 2, 3]}
      - {step: 2, kind: say, effects: [{set: mine, to: 5}], go: 4}
      - {step: 3, kind: say, go: 4}
      - {step: 4, kind: say, effects: [{set: tally, to: tally * 10 + mine}]})");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(path(), "1a 2a 4a 3a 4a");
        QCOMPARE(m_play->value("tally"), "51");
    }

    void aCallReturnsWhenAllItsTrailsEndAndWaitsComeBeforePhases()
    {
        begin(R"(
      - {step: 1, kind: check, effects: [{run: scouts}], rows: [{when: outcome = "sent"}, {when: outcome = "back" and reached("sent")}]})");
        QCOMPARE(m_play->play({.choices = {"hour"}}), "");
        QCOMPARE(path(), "scouts:1a scouts:2a scouts:3a");
        QCOMPARE(m_play->play({.choices = {"day"}}), "");
        QCOMPARE(path(), "scouts:1a scouts:2a scouts:3a scouts:4a 1b dawn:1a");
    }

    void closingTheLastTrailOfACallReleasesTheCaller()
    {
        begin("      - {step: 1, kind: say, effects: [{run: scouts}]}");
        m_play->play();
        QVERIFY(m_play->machine().close(engine::TrailId{2}));
        m_play->play();
        QCOMPARE(m_play->path.last(), "1a");
        QVERIFY(m_play->machine().state().frames.empty());
    }

    void anEventBeatsATimeOutInTheSameTurn()
    {
        begin(alarmOrTimeOut);
        QCOMPARE(m_play->play({.choices = {"turn", "turn", "alarm"}}), "");
        QVERIFY(path().contains("2a") && !path().contains("3a"));
        begin(alarmOrTimeOut);
        QCOMPARE(m_play->play({.choices = {"turn", "turn"}}), "");
        QCOMPARE(path(), "1a dawn:1a 3a dawn:1a");
    }

    void unattendedAnEventHasItsChanceInEachTurn()
    {
        begin(alarmOrTimeOut);
        m_play->play();
        m_play->machine().nextTurn(0, {.assumeEvents = true});
        const engine::Request& request = m_play->machine().run();
        QCOMPARE(request.kind, engine::Request::Kind::Event);
        QCOMPARE(request.options, (std::vector<engine::WeightedAnswer>{{1, 25}, {0, 75}}));
    }

    void aSharedWaitServesARowWithItsOwnJump()
    {
        begin(R"(
      - {step: 1, kind: check, rows: [{go: 3}], wait: alarm, go: 2}
      - {step: 2, kind: say}
      - {step: 3, kind: say})");
        m_play->play();
        QCOMPARE(path(), "1a");
        m_play->play({.choices = {"alarm"}});
        QCOMPARE(path(), "1a 3a");
    }

    void anAnswerIsRememberedUntilItsTrailWaits()
    {
        begin(R"(
      - {step: 1, kind: check, rows: [{when: not near}, {when: near, wait: alarm, go: 2}]}
      - {step: 2, kind: check, rows: [{when: near}, {}]})");
        QCOMPARE(m_play->play({.answers = {{"near", "yes"}, {"near", "no"}}, .choices = {"alarm"}}), "");
        QCOMPARE(path(), "1b 2b");
    }

    void aLoopWithNoRollOrQuestionIsNamedAndCanBeLeft()
    {
        begin(R"(
      - {step: 1, kind: say, go: 2}
      - {step: 2, kind: check, rows: [{when: near}, {go: 3}]}
      - {step: 3, kind: say, effects: [{add: 1, to: tally}], go: 2}
      - {step: 4, kind: say})",
              Detail::Outcomes);
        QVERIFY2(m_play->play().endsWith("It goes round 2 → 3 → 2 for ever, with no roll or question."),
                 qPrintable(m_play->faults()));
        const FlowSymbol& flow = m_play->compiled().symbols.flows.last();
        QVERIFY(m_play->machine().redirect(
            engine::TrailId{1}, flow.steps[m_play->compiled().design.flows.last().steps.last().id]));
        QCOMPARE(m_play->play(), "");
    }

    void runawayTrailsAndCallsArePaused_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("forks") << "{step: 1, kind: say, go: [1, 1]}";
        QTest::newRow("calls") << "{step: 1, kind: say, effects: [{run: main}]}";
    }

    void runawayTrailsAndCallsArePaused()
    {
        QFETCH(QString, step);
        begin("      - " + step, Detail::Outcomes);
        QVERIFY(m_play->play().contains("trails and calls would be open"));
    }

    void aCopyOfTheStateGoesOnTheSameWay()
    {
        begin("      - {step: 1, kind: say, effects: [{add: d6 * 10 + d6, to: tally}], end: yes}");
        m_play->play({.dice = {4}});
        engine::Machine other(m_play->compiled().program);
        other.setState(m_play->machine().state());
        other.answer(2);
        other.run();
        m_play->play({.dice = {2}});
        QVERIFY(other.state() == m_play->machine().state());
        QCOMPARE(hashOf(other.state()), hashOf(m_play->machine().state()));
        QCOMPARE(m_play->value("tally"), "42");
    }

    void endingTheGameClosesEveryTrail()
    {
        begin("      - {step: 1, kind: say, effects: [{start: scouts}, end game]}");
        QCOMPARE(m_play->machine().run().kind, engine::Request::Kind::Nothing);
        QVERIFY(m_play->machine().state().frames.empty());
    }

private:
    void begin(const QString& steps, Detail detail = Detail::Narration)
    {
        m_play = std::make_unique<ScriptedPlay>(designFromText(marchData + steps), detail);
        QCOMPARE(m_play->problems(), "");
        m_play->start("main");
    }

    QString path() const { return m_play->path.join(u' '); }

    std::unique_ptr<ScriptedPlay> m_play;
};

CLOCKMAKER_TEST(TrailsTest)
#include "trails_test.moc"
