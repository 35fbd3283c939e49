#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto alarmData = R"(clockmaker: 2
variables: [{name: level}, {name: log}]
sheets: [{name: men}]
flows:
  - name: one
    steps:
      - {step: 1, kind: say, outcomes: [rung], go: 2}
      - {step: 2, kind: say, effects: [{set: log, to: log * 10 + 1}], end: yes}
  - name: two
    steps: [{step: 1, kind: say, effects: [{set: log, to: log * 10 + 2}], end: yes}]
  - name: slow
    steps: [{step: 1, kind: say, wait: {turns: 1}, end: yes}]
  - name: raise
    steps: [{step: 1, kind: say, effects: [{set: level, to: 1}], outcomes: [raised], end: yes}]
  - name: lower
    steps: [{step: 1, kind: say, effects: [{set: level, to: 0}], end: yes}]
  - name: drill
    for: {sheet: men}
  - name: main
    steps:
)";

constexpr auto upDownUp = R"(
      - {step: 1, kind: say, effects: [{run: raise}, {run: raise}, {run: lower}, {run: raise}], end: yes})";

} // namespace

class TriggersTest : public QObject {
    Q_OBJECT

private slots:
    void aTriggerFiresWhenItsConditionTurnsToYes_data()
    {
        QTest::addColumn<QString>("triggers");
        QTest::addColumn<QString>("log");
        QTest::newRow("each time") << "{name: a, when: level = 1, flow: one}" << "11";
        QTest::newRow("once") << "{name: a, when: level = 1, flow: one, once: yes}" << "1";
        QTest::newRow("not for holding from the start") << "{name: a, when: level = 0, flow: one}" << "1";
        QTest::newRow("one after another")
            << "{name: a, when: level = 1, flow: one}, {name: b, when: level > 0, flow: two}" << "1212";
        QTest::newRow("from another's flow")
            << "{name: b, when: log = 1, flow: two}, {name: a, when: level = 1, flow: one}" << "121";
    }

    void aTriggerFiresWhenItsConditionTurnsToYes()
    {
        QFETCH(const QString, triggers);
        QFETCH(const QString, log);
        begin(upDownUp, triggers);
        QCOMPARE(m_play->problems(), "");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->value("log"), log);
    }

    void theTrailWaitsForTheTriggersFlow()
    {
        begin("      - {step: 1, kind: say, effects: [{set: level, to: 1}], end: yes}",
              "{name: a, when: level = 1, flow: slow}");
        m_play->playUnattended(1, 0);
        QCOMPARE(m_play->path.join(u' '), "slow:1a");
        m_play->playUnattended(1, 1);
        QCOMPARE(m_play->path.join(u' '), "slow:1a 1a");
    }

    void aTriggerLeavesTheOutcomeOfACallAlone()
    {
        begin(
            R"(      - {step: 1, kind: check, effects: [{run: raise}, {set: level, to: 2}], rows: [{when: outcome = "raised"}]})",
            "{name: a, when: level = 2, flow: one}");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->path.join(u' '), "raise:1a one:1a one:2a 1a");
    }

    void onlyATriggerThatFiresGivesItsReasons()
    {
        begin(upDownUp, "{name: alarm, when: level = 1, flow: one, once: yes}");
        m_play->play();
        QStringList reasons;
        for (const engine::Note& note : m_play->notes) {
            using enum SiteInfo::Kind;
            if (const SiteInfo& site = m_play->compiled().site(note.site);
                site.kind == Read || site.kind == Tested || site.kind == Triggered)
                reasons << site.source;
        }
        QCOMPARE(reasons, QStringList({"level", "level = 1", "Alarm"}));
    }

    void triggersThatFireEachOtherPauseOnlyTheirTrail()
    {
        begin(R"(
      - {step: 1, kind: say, go: [2, 3]}
      - {step: 2, kind: say, effects: [{set: level, to: 1}], end: yes}
      - {step: 3, kind: say, effects: [{run: two}], end: yes})",
              "{name: up, when: level = 1, flow: lower}, {name: down, when: level = 0, flow: raise}");
        const QString fault = m_play->play();
        QVERIFY2(fault.contains("Triggers fire each other for ever") && !fault.contains(u'\n'),
                 qPrintable(fault));
        QCOMPARE(m_play->value("log"), "2");
    }

    void aFaultyTriggerIsReportedOnce_data()
    {
        QTest::addColumn<QString>("trigger");
        QTest::addColumn<QString>("message");
        QTest::addColumn<bool>("pauses");
        QTest::newRow("dice") << "{name: a, when: d6 = 1, flow: one}" << "rolls dice or asks" << false;
        QTest::newRow("no condition") << "{name: a, flow: one}" << "Say when" << false;
        QTest::newRow("no such flow") << "{name: a, when: level = 1, flow: lost}" << "no flow called" << true;
        QTest::newRow("a subject") << "{name: a, when: level = 1, flow: drill}" << "runs for a record"
                                   << true;
    }

    void aFaultyTriggerIsReportedOnce()
    {
        QFETCH(const QString, trigger);
        QFETCH(const QString, message);
        QFETCH(const bool, pauses);
        begin(upDownUp, trigger);
        QCOMPARE(m_play->compiled().problems.size(), 1);
        QVERIFY2(m_play->problems().contains(message), qPrintable(m_play->problems()));
        QCOMPARE(m_play->play().contains(message), pauses);
    }

private:
    void begin(const QString& steps, const QString& triggers)
    {
        m_play = std::make_unique<ScriptedPlay>(
            designFromText(alarmData + steps + "\ntriggers: [" + triggers + "]"));
        m_play->start("main");
    }

    std::unique_ptr<ScriptedPlay> m_play;
};

CLOCKMAKER_TEST(TriggersTest)
#include "triggers_test.moc"
