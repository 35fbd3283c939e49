#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto villages = R"(
lists: [{name: ranks, names: [low, high, very high]}]
settings: [{name: bonus, value: 2}, {name: rank, type: ranks, value: high}]
formulas:
  - {name: twice, parameters: [{name: n, value: 21}], value: n * 2}
  - {name: neighbours, parameters: [{name: of, type: villages}], value: 'count(other in villages where roads(of, other).open)'}
sheets:
  - name: villages
    columns: [{name: size}, {name: walled, type: yes/no}, {name: lord, type: villages}]
    records: [{name: Ash, size: 3}, {name: Birch, size: 5, walled: yes, lord: Ash}, {name: Cold Elm, size: 1}]
  - name: roads
    kind: symmetric
    of: villages
    columns: [{name: open, type: yes/no}]
    records: [{first: Birch, second: Ash, open: yes}]
  - name: debts
    kind: directed
    of: villages
    columns: [{name: owed}]
    records: [{first: Cold Elm, second: Ash, owed: 7}]
decks: [{name: omens, cards: [{name: Comet, copies: bonus + 1}, {name: Owl}]}]
questions: [{name: seen}]
)";

} // namespace

class ExpressionsTest : public QObject {
    Q_OBJECT

private slots:
    void evaluates_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("-7 / 2") << "-4";
        QTest::newRow("-7 mod 3") << "2";
        QTest::newRow("twice(bonus) + twice") << "46";
        QTest::newRow("rank > low and rank < \"very high\"") << "yes";
        QTest::newRow("\"high\" = rank") << "yes";
        QTest::newRow(R"("very high" > rank and "high" <= rank and not "high" < rank)") << "yes";
        QTest::newRow("if bonus > 5 then none else Ash") << "Ash";
        QTest::newRow("count(villages where size > 1)") << "2";
        QTest::newRow("sum(villages where not walled, size)") << "4";
        QTest::newRow("min(villages, size) + max(v in villages, v.size) + max(1, 9, 3)") << "15";
        QTest::newRow("min(villages where size > 9, size)") << "none";
        QTest::newRow("any(villages where walled)") << "yes";
        QTest::newRow("all(villages where walled)") << "no";
        QTest::newRow("all(villages where walled, size = 5)") << "yes";
        QTest::newRow("first(villages where size < 3).name") << "Cold Elm";
        QTest::newRow("Birch.lord.lord.size") << "none";
        QTest::newRow("neighbours(Ash)") << "1";
        QTest::newRow(R"(debts("Cold Elm", Ash).owed - debts(Ash, "Cold Elm").owed)") << "7";
        QTest::newRow("first(debts where owed > 0)") << "Cold Elm / Ash";
        QTest::newRow("count(roads) + count(debts)") << "9";
        QTest::newRow("cards(omens) * 10 + cards(omens, discard) + turn") << "41";
        QTest::newRow("no and 1 / 0 = 1") << "no";
        QTest::newRow("1 / 0") << "fault";
        QTest::newRow("999999999999 * 999999999999") << "fault";
    }

    void evaluates()
    {
        QFETCH(QString, expected);
        ScriptedPlay play(designFromText(villages));
        QCOMPARE(play.problems(), "");
        QCOMPARE(play.value(QTest::currentDataTag()), expected);
    }

    void aProblemPointsAtTheWord_data()
    {
        QTest::addColumn<QString>("code");
        QTest::addColumn<QString>("word");
        QTest::newRow("bonus > 1 and wounded") << "unknown-name" << "wounded";
        QTest::newRow("bonus and yes") << "wrong-type" << "bonus";
        QTest::newRow("rank = Ash") << "unknown-name" << "Ash";
        QTest::newRow("Ash.height > 1") << "unknown-name" << "height";
        QTest::newRow("any(towns)") << "unknown-name" << "towns";
        QTest::newRow("neighbours() > 1") << "wrong-type" << "neighbours()";
        QTest::newRow("outcome = \"won\"") << "unknown-name" << "\"won\"";
        QTest::newRow("seen seen") << "syntax" << "seen";
    }

    void aProblemPointsAtTheWord()
    {
        QFETCH(QString, code);
        QFETCH(QString, word);
        Design design = designFromText(
            QString(villages) + "flows: [{name: f, steps: [{step: 1, kind: check, rows: [{end: yes}]}]}]");
        design.flows[0].steps[0].rows[0].when.text = QTest::currentDataTag();
        ScriptedPlay play(design);
        QCOMPARE(play.compiled().problems.size(), 1);
        const Problem& problem = play.compiled().problems.first();
        QCOMPARE(keyOf(problem.code), code);
        QCOMPARE(problem.source.mid(problem.span.start, problem.span.length), word);
        QCOMPARE(problem.place.row, design.flows[0].steps[0].rows[0].id);
        play.start("f");
        QCOMPARE(play.play(), "F, step 1, row a: " + problem.message);
    }

    void formulasCannotRecurOrMultiplyWithoutBound()
    {
        QVERIFY(ScriptedPlay(designFromText("formulas: [{name: a, value: b}, {name: b, value: a + 1}]"))
                    .problems()
                    .contains("from itself"));
        QString text = "formulas:\n  - {name: f0, value: 1}\n";
        for (int level = 1; level < 20; ++level)
            text += QString("  - {name: f%1, value: f%2 + f%2 + f%2 + f%2}\n").arg(level).arg(level - 1);
        QVERIFY(ScriptedPlay(designFromText(text)).problems().contains("Too many formulas"));
    }

    void aRecordThatBreaksItsSheetsRuleIsReported()
    {
        Design design = designFromText(villages);
        design.sheets[0].rules << ValidityRule{{"size > 1"}, "Too small."};
        QCOMPARE(ScriptedPlay(design).problems(), "Sheet “Villages”: Cold Elm: Too small.");
    }
};

CLOCKMAKER_TEST(ExpressionsTest)
#include "expressions_test.moc"
