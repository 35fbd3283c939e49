#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto squadData = R"(
lists: [{name: moods, names: [calm, angry]}]
variables: [{name: tally}, {name: mood, type: moods}, {name: plan, hidden: turn < 2}]
questions: [{name: near}]
sheets:
  - name: squad
    columns: [{name: skill}, {name: fit, type: yes/no, value: yes}]
    records: [{name: Ann, skill: 2}, {name: Bob, skill: 3}, {name: Cy, skill: 3}, {name: Di, skill: 9, fit: no}]
decks: [{name: pack, columns: [{name: pips}], cards: [{name: Ace, pips: 1}, {name: Two, pips: 2}]}]
flows:
  - name: score
    for: {sheet: squad, as: man}
    steps: [{step: 1, kind: say, effects: [{set: tally, to: tally * 10 + skill}, {set: skill, to: 0, when: near}], end: yes}]
  - name: double
    steps: [{step: 1, kind: say, effects: [{set: tally, to: tally * 2 + 1}], end: yes}]
  - name: main
    steps:
)";

} // namespace

class StepsTest : public QObject {
    Q_OBJECT

private slots:
    void checkResumesAtARowAndReadsOn()
    {
        begin(R"(
      - {step: 1, kind: say, go: 2b}
      - step: 2
        kind: check
        rows: [{end: yes}, {read on: yes, effects: [{add: 1, to: tally}]}, {percent: 60, end: yes}, {when: tally = 1, end: yes}])");
        QCOMPARE(m_play->play({.dice = {61}}), "");
        QCOMPARE(m_play->path.join(u' '), "1a 2b 2d");
    }

    void aJumpIntoARollObeysTheRow()
    {
        begin(R"(
      - {step: 1, kind: say, go: 2b}
      - {step: 2, kind: roll, dice: d6, effects: [{add: 1, to: tally}], rows: [{faces: 1-3}, {faces: 4-6}]})");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->path.join(u' ') + m_play->value("tally"), "1a 2b0");
    }

    void rollFindsItsRow_data()
    {
        QTest::addColumn<QString>("rule");
        QTest::addColumn<int>("die");
        QTest::addColumn<QString>("result");
        const QString low =
            "modifiers: [{amount: -2}, {when: no, amount: 9}], rows: [{faces: 1-2}, {faces: 3+}]";
        QTest::newRow("modified") << low << 5 << "1b";
        QTest::newRow("gap") << low << 1 << "Main, step 1: No row covers a roll of -1.";
        QTest::newRow("end row") << low + ", off table: end row" << 1 << "1a";
        QTest::newRow("overlap") << "rows: [{faces: 1-6}, {faces: 6-10}]" << 6
                                 << "Main, step 1: More than one row covers a roll of 6.";
        QTest::newRow("otherwise") << "rows: [{faces: otherwise}, {faces: '9, 0'}]" << 0 << "1b";
        QTest::newRow("grid")
            << "column: mood, columns: [angry, calm], rows: [{faces: [1-9, 1]}, {faces: [10, 2-10]}]" << 5
            << "1b";
        QTest::newRow("no column") << "column: mood, columns: [angry], rows: [{faces: 1-10}]" << 5
                                   << "Main, step 1: The grid has no column for calm.";
    }

    void rollFindsItsRow()
    {
        QFETCH(QString, rule);
        QFETCH(int, die);
        QFETCH(QString, result);
        begin("      - {step: 1, kind: roll, dice: d10, " + rule + u'}');
        const QString trouble = m_play->play({.dice = {die}});
        QCOMPARE(trouble + m_play->path.join(u' '), result);
    }

    void chooseOffersOnlyTheRowsThatHold()
    {
        begin("      - {step: 1, kind: choose, rows: [{when: tally > 0}, {weight: 3}, {weight: 0}]}");
        const engine::Request& request = m_play->machine().run();
        QCOMPARE(request.kind, engine::Request::Kind::Choice);
        QCOMPARE(request.options, (std::vector<engine::WeightedAnswer>{{1, 3}, {2, 0}}));
        QCOMPARE(m_play->play({.choices = {"c"}}), "");
        QCOMPARE(m_play->path.join(u' '), "1c");
    }

    void drawReshufflesUnlessARowStandsForTheEmptyDeck()
    {
        const QString draw =
            "      - {step: 1, kind: draw, deck: pack, rows: [{effects: [{add: pips, to: tally}], go: 1}%1]}";
        begin(draw.arg(", {fallback: yes}"));
        QCOMPARE(m_play->play({.choices = {"Two", "Ace"}}), "");
        QCOMPARE(m_play->path.join(u' '), "1a 1a 1b");
        begin(draw.arg(""));
        QVERIFY(m_play->play({.choices = {"Two", "Ace", "Two"}}).contains("runs out of choices"));
        QCOMPARE(m_play->value("tally * 10 + cards(pack)"), "51");
    }

    void pickSkipsATestThatNonePassesAndDrawsLots()
    {
        begin(R"(
      - step: 1
        kind: pick
        among: squad
        as: chosen
        where: fit
        priorities: [{prefer: skill > 5}, {most: skill}]
        rows: [{effects: [{set: chosen.skill, to: 7}]}, {fallback: yes}])");
        QCOMPARE(m_play->machine().run().options, (std::vector<engine::WeightedAnswer>{{1, 1}, {2, 1}}));
        QCOMPARE(m_play->play({.choices = {"Cy"}}), "");
        QCOMPARE(m_play->value("Cy.skill"), "7");
    }

    void eachRunsInAnOrderFixedOnEntryAndAsksAboutEachSubject()
    {
        begin("      - {step: 1, kind: each, among: squad, where: fit, priorities: [{most: skill}], run: "
              "score}");
        QCOMPARE(m_play->play({.answers = {{"near", "no"}, {"near", "yes"}, {"near", "no"}}}), "");
        QCOMPARE(m_play->value("tally"), "332");
        QCOMPARE(m_play->value("first(squad where skill = 0)"), "Cy");
    }

    void eachRepeats()
    {
        begin("      - {step: 1, kind: each, times: d6, run: double}");
        QCOMPARE(m_play->play({.dice = {3}}), "");
        QCOMPARE(m_play->value("tally"), "7");
    }

    void diceInTextAreRolledAtEveryDetail()
    {
        for (const Detail detail : {Detail::Outcomes, Detail::Narration}) {
            begin("      - {step: 1, kind: say, text: '{d4} {mood} {n = d6*8}', effects: [{add: n, to: "
                  "tally}]}",
                  detail);
            QCOMPARE(m_play->play({.dice = {1, 5}}), "");
            QCOMPARE(m_play->value("tally"), "40");
            QVERIFY(!m_play->compiled().symbols.globals[1].isRead);
        }
    }

    void recordsComeAndGo()
    {
        begin(R"(
      - step: 1
        kind: say
        effects:
          - {add record: squad, as: recruit, values: {name: '"Ed"', skill: count(squad)}}
          - {remove record: Ann}
          - {add: 2, to: recruit.skill})");
        QCOMPARE(m_play->play(), "");
        QCOMPARE(m_play->value("first(squad where skill = 6)"), "Ed");
        QCOMPARE(m_play->value("first(squad)"), "Bob");
    }

    void notesThatWouldGiveAHiddenValueAwayAreConcealed()
    {
        begin("      - {step: 1, kind: check, effects: [{set: plan, to: d6}], rows: [{when: plan > 3, text: "
              "'{plan} {tally}'}]}");
        QVERIFY(m_play->compiled().site(m_play->machine().run().site).secret);
        QCOMPARE(m_play->play({.dice = {5}}), "");
        QStringList concealed;
        for (const engine::Note& note : m_play->notes) {
            if (note.concealed)
                concealed << m_play->compiled().site(note.site).source;
        }
        QCOMPARE(concealed, (QStringList{"Plan", "plan", "plan > 3", "plan"}));
    }

private:
    void begin(const QString& steps, Detail detail = Detail::Narration)
    {
        m_play = std::make_unique<ScriptedPlay>(designFromText(squadData + steps), detail);
        QCOMPARE(m_play->problems(), "");
        m_play->start("main");
    }

    std::unique_ptr<ScriptedPlay> m_play;
};

CLOCKMAKER_TEST(StepsTest)
#include "steps_test.moc"
