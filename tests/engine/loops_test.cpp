#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto loopingSquad = R"(clockmaker: 2
variables: [{name: tally}]
questions: [{name: near}]
sheets:
  - name: men
    columns: [{name: rank}, {name: hits}]
    records: [{name: Arn, rank: 1}, {name: Bo, rank: 2}, {name: Cy, rank: 3}]
flows:
  - name: wound
    for: {sheet: men}
    steps: [{step: 1, kind: say, effects: [{add: 1, to: hits}], end: yes}]
  - name: look
    steps: [{step: 1, kind: check, rows: [{when: near, effects: [{add: 1, to: tally}]}], end: yes}]
  - name: main
    locals: [{name: mine}, {name: other}]
    steps:
)";

} // namespace

class LoopsTest : public QObject {
    Q_OBJECT

private slots:
    void aPassSharesTheLocalsAndReadsItsRecordsColumns()
    {
        begin(R"(
      - {step: 1, kind: each, among: men, as: man, do: 2, go: 3}
      - {step: 2, kind: say, effects: [{set: mine, to: mine * 10 + rank}, {run: wound}]}
      - {step: 3, kind: say, effects: [{set: tally, to: mine}], end: yes})");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->value("tally"), "123");
        QCOMPARE(m_play->value("sum(men, hits)"), "3");
        QCOMPARE(noted(SiteInfo::Kind::PassBegan), (QList<engine::Value>{0, 1, 2}));
    }

    void aStepOfTheBodyDoesNotTakeOverTheLoopsRecord()
    {
        begin(R"(
      - {step: 1, kind: each, among: men, do: 2, end: yes}
      - {step: 2, kind: pick, among: men, priorities: [{most: rank}], rows: [{effects: [{add: 1, to: hits}], go: 3}]}
      - {step: 3, kind: say, effects: [{set: tally, to: tally * 10 + it.rank}]})");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->value("tally"), "123");
        QCOMPARE(m_play->value("Cy.hits"), "3");
    }

    void aPassLastsUntilItsLastTrailEndsAndKeepsTheChangesOfEach()
    {
        begin(R"(
      - {step: 1, kind: each, times: 2, do: 2, go: 6}
      - {step: 2, kind: say, effects: [{add: 1, to: mine}], go: [3, 5]}
      - {step: 3, kind: say, effects: [{add: 1, to: other}], wait: {turns: 1}, go: 4}
      - {step: 4, kind: say, effects: [{add: 10, to: mine}]}
      - {step: 5, kind: say, effects: [{add: 100, to: mine}]}
      - {step: 6, kind: say, effects: [{set: tally, to: mine * 10 + other}], end: yes})");
        m_play->playUnattended(1, 1);
        QCOMPARE(m_play->path.join(u' '), "2a 3a 5a 4a 2a 3a 5a");
        m_play->playUnattended(1, 1);
        QCOMPARE(m_play->value("tally"), "2222");
        QVERIFY(m_play->machine().state().frames.empty());
    }

    void anAnswerLastsForItsPass_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<int>("asked");
        const QString twice = "\n      - {step: 3, kind: say, effects: [{run: look}, {run: look}]}";
        QTest::newRow("first given in a pass")
            << "      - {step: 1, kind: each, among: men, do: 3}" + twice << 3;
        QTest::newRow("given before the loop")
            << "      - {step: 1, kind: each, among: men, effects: [{run: look}], do: 3}" + twice << 1;
        QTest::newRow("given in the search")
            << "      - {step: 1, kind: each, among: men, up to: 3, where: near, do: 3}" + twice << 1;
        QTest::newRow("given after a wait")
            << "      - {step: 1, kind: each, among: men, do: 2}\n"
               "      - {step: 2, kind: check, rows: [{when: rank = 1, wait: {turns: 1}}], go: 3}" +
                   twice
            << 3;
        QTest::newRow("a repeated effect")
            << "      - {step: 1, kind: say, effects: [{run: look, times: 4}]}" << 4;
        QTest::newRow("an effect for each")
            << "      - {step: 1, kind: say, effects: [{run: look, for each: men}]}" << 3;
    }

    void anAnswerLastsForItsPass()
    {
        QFETCH(const QString, steps);
        QFETCH(const int, asked);
        begin(steps);
        engine::Machine& machine = m_play->machine();
        int questions = 0;
        while (!machine.state().frames.empty()) {
            const engine::Request& request = machine.run();
            questions += int{request.kind == engine::Request::Kind::Question};
            if (request.wantsAnswer())
                machine.answer(request.kind == engine::Request::Kind::Lot ? request.options[0].answer : 1);
            else
                machine.nextTurn();
        }
        QCOMPARE(questions, asked);
    }

    void aJudgedPriorityIsAskedOnceAndOtherwiseGoesByLot()
    {
        begin("      - {step: 1, kind: pick, among: men, priorities: [{judged: nearest}, {most: rank}], "
              "rows: [{effects: [{set: tally, to: rank}]}]}");
        const engine::Request& request = m_play->machine().run();
        QCOMPARE(request.kind, engine::Request::Kind::Pick);
        QCOMPARE(m_play->compiled().site(request.site).source, "nearest");
        QVERIFY(request.options ==
                (std::vector<engine::WeightedAnswer>{{0, 1}, {1, 1}, {2, 1}, {engine::none, 0}}));
        m_play->machine().answer(engine::none);
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->value("tally"), "3");
    }

    void aStrayJumpIsReportedAndPausesOnlyItsTrail_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("message");
        const QString each = "\n      - {step: 2, kind: each, among: men, do: 3, go: 4}";
        QTest::newRow("back") << each + "\n      - {step: 3, kind: say, go: 2}"
                              << "Main, step 3, row a: A jump leads out of the loop's body, back to step 2.";
        QTest::newRow("out")
            << each + "\n      - {step: 3, kind: say, go: 4}"
            << "Main, step 3, row a: A jump to step 4 leads out of the body of the loop at step 2.";
        QTest::newRow("no body of its own") << "\n      - {step: 2, kind: each, times: 2, do: 4, go: 4}"
                                            << "Main, step 2: The loop cannot begin its passes at step 4, "
                                               "which is also reached from outside it.";
    }

    void aStrayJumpIsReportedAndPausesOnlyItsTrail()
    {
        QFETCH(const QString, steps);
        QFETCH(const QString, message);
        ScriptedPlay play(
            designFromText(loopingSquad + ("      - {step: 1, kind: say, go: [2, 5]}" + steps) + R"(
      - {step: 4, kind: say, end: yes}
      - {step: 5, kind: say, effects: [{set: tally, to: 7}], end: yes})"));
        QCOMPARE(play.compiled().problems.size(), 1);
        QCOMPARE(play.compiled().problems.first().code, Problem::Code::StrayJump);
        QVERIFY2(play.problems().startsWith(message), qPrintable(play.problems()));
        play.start("main");
        QCOMPARE(play.play(), play.problems());
        QCOMPARE(play.value("tally"), "7");
    }

    void aJumpIntoABodyIsReported()
    {
        const ScriptedPlay play(designFromText(loopingSquad + QString(R"(
      - {step: 1, kind: each, among: men, do: 2, end: yes}
      - {step: 2, kind: say}
      - {step: 3, kind: say, go: 2})")));
        QVERIFY2(play.problems().contains("leads into the body of the loop at step 1"),
                 qPrintable(play.problems()));
    }

    void loopsNestedTooDeepAreReportedOnce()
    {
        QString steps;
        for (int step = 1; step < 30; ++step)
            steps += QString("      - {step: %1, kind: each, times: 1, do: %2}\n").arg(step).arg(step + 1);
        ScriptedPlay play(designFromText(loopingSquad + steps + "      - {step: 30}"));
        QCOMPARE(play.problems(), "Main, step 22: Loops can be nested at most 20 deep.");
        play.start("main");
        QCOMPARE(play.play(), play.problems());
    }

    void endlessRepetitionPauses_data()
    {
        QTest::addColumn<QString>("step");
        QTest::newRow("an effect")
            << "{step: 1, kind: say, effects: [{add: 0, to: tally, times: 999999999999}]}";
        QTest::newRow("rolling again")
            << "{step: 1, kind: roll, dice: 3, rows: [{faces: 3, roll again: yes}]}";
    }

    void endlessRepetitionPauses()
    {
        QFETCH(const QString, step);
        begin("      - " + step);
        m_play->machine().run();
        QCOMPARE(m_play->machine().state().frames.at(0).fault, engine::Fault::EndlessLoop);
    }

    void aTrailThatStartsInsideABodyEndsWithIt()
    {
        ScriptedPlay play(designFromText(loopingSquad + QString(R"(
      - {step: 1, kind: each, times: 3, do: 2, end: yes}
      - {step: 2, kind: say, effects: [{add: 1, to: tally}]})")));
        const CompiledDesign& compiled = play.compiled();
        play.machine().start(2, engine::none, {},
                             compiled.symbols.flows[2].steps.value(compiled.design.flows[2].steps[1].id));
        QCOMPARE(play.play(), "");
        QCOMPARE(play.value("tally"), "1");
    }

    void everyNewFieldRecordsEachUsageOnce()
    {
        begin(R"(
      - {step: 1, kind: each, among: men, up to: tally, do: [{to: 2, when: hits = 0}], end: yes}
      - {step: 2, kind: say, effects: [{add: hits, to: mine, for each: men, where: hits > 0, times: tally}], go: 3}
      - {step: 3, kind: check, gives: tally, rows: [{percent: 50, value: hits, else: [{to: 4, when: tally = 1}]}, {value: 2}]}
      - {step: 4, kind: say}
triggers: [{name: alarm, when: tally > 2, flow: look}])");
        const CompiledDesign& compiled = m_play->compiled();
        const auto uses = [&compiled](ItemId item) {
            return std::ranges::count(compiled.usages, item, &Usage::item);
        };
        QCOMPARE(uses(compiled.design.variables[0].id), 6);
        QCOMPARE(uses(compiled.design.sheets[0].columns[1].id), 5);
        QCOMPARE(uses(compiled.design.sheets[0].id), 3);
        QCOMPARE(std::ranges::count(compiled.usages, compiled.design.flows[1].id, &Usage::flow), 1);
    }

private:
    void begin(const QString& steps)
    {
        m_play = std::make_unique<ScriptedPlay>(designFromText(loopingSquad + steps));
        QCOMPARE(m_play->problems(), "");
        m_play->start("main");
    }

    QList<engine::Value> noted(SiteInfo::Kind kind) const
    {
        QList<engine::Value> values;
        for (const engine::Note& note : m_play->notes) {
            if (m_play->compiled().site(note.site).kind == kind)
                values << note.value;
        }
        return values;
    }

    std::unique_ptr<ScriptedPlay> m_play;
};

CLOCKMAKER_TEST(LoopsTest)
#include "loops_test.moc"
