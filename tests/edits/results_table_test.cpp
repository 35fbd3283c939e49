#include "core/dice/generator.h"
#include "core/edits/results_table.h"
#include "core/edits/roll_dice.h"
#include "core/edits/roll_faces.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class ResultsTableTest : public QObject {
    Q_OBJECT

private slots:
    void init()
    {
        m_design = designFromText("flows: [{name: main, steps: [{step: 1, kind: roll, dice: d6, end: yes,\n"
                                  "  rows: [{faces: 1-3}, {faces: 4-6}]}]}]");
    }

    void aWholeTableBringsItsColumnsAndPlays()
    {
        QCOMPARE(paste({{"Die", "1:2", "2:1"},
                        {"1", "AE", "EX"},
                        {"2-3", "AR", "DR"},
                        {"4-5", "EX", "DE"},
                        {"6", "DR", "DE"}}),
                 QStringList());
        QCOMPARE(printed(), "1 AE EX | 2 AR DR | 3 AR DR | 4 EX DE | 5 EX DE | 6 DR DE");
        QCOMPARE(step().rows.size(), 5);
        ScriptedPlay play(m_design);
        QCOMPARE(play.problems(), "");
        play.start("main");
        QCOMPARE(play.play({.dice = {1}, .answers = {{"which_column", "2:1"}}}), "");
        QCOMPARE(play.path, QStringList{"1b"});
    }

    void aRowKeepsItsEffectsWhenTheTableIsPastedAgain()
    {
        paste({{"", "Result"}, {"3 or less", "Miss"}, {"4+", "Hit"}});
        step().rows[1].outcomes = {"hit"};
        QCOMPARE(printed(), "1 or less Miss | 2 Miss | 3 Miss | 4 Hit | 5 Hit | 6+ Hit");
        QCOMPARE(paste({{"", "Result"}, {"1-2", "Hit"}, {"3-5", "Graze"}}),
                 QStringList{"The table has no result for a roll of 6. Check the dice."});
        QCOMPARE(step().rows.size(), 2);
        QCOMPARE(step().rows[0].outcomes, QStringList{"hit"});
        QCOMPARE(step().rows[0].faces[0].text, "1-2");
    }

    void resultsAloneGoWhereTheyArePasted()
    {
        QCOMPARE(paste({{"1"}, {"2"}, {"3"}}, 4, 1).size(), 1);
        QCOMPARE(printed(), "1 a | 2 a | 3 a | 4 b | 5 1 | 6 2");
    }

    void aLineOfLargeDiceIsSplitByItsRolls()
    {
        std::get<RollRule>(step().rule).dice = {"d100"};
        paste({{"", ""}, {"01-00", "Calm"}});
        setLineRolls(m_design, flow(), step().id, resultsLinesOf(step())[0], "1-80");
        setResult(m_design, flow(), step().id, 0, resultsLinesOf(step())[1].rolls, "Storm");
        QCOMPARE(printed(), "1-80 Calm | 81-100 Storm");
    }

    void everyCellShowsWhatWasLastTypedInIt()
    {
        setGridColumns(step(), {{"x"}, {"y"}});
        QList<QStringList> expected(6, {"a", "a"});
        std::fill(expected.begin() + 3, expected.end(), QStringList{"b", "b"});
        dice::Generator generator(3);
        for (int round = 0; round < 300; ++round) {
            const std::int64_t line = generator.below(6);
            const std::int64_t column = generator.below(2);
            expected[line][column] = QStringList{"AE", "EX", "DR", "DE", ""}[generator.below(5)];
            setResult(m_design, flow(), step().id, column, {line + 1, line + 1}, expected[line][column]);
            QStringList lines;
            for (const QStringList& results : std::as_const(expected))
                lines << QString::number(lines.size() + 1) + u' ' + results.join(u' ');
            QCOMPARE(printed(), lines.join(" | "));
            QVERIFY(step().rows.size() <= 6);
        }
    }

    void theFormsPartsSurviveBeingHalfTyped()
    {
        for (const QString value : {"", "r", "rep", "rep +", "(a) + (b)", "-", "-1", "4k", "man.rep"}) {
            const Expression dice = diceFrom({{"2d"}, dice::FaceTest::Comparison::AtMost, {value}});
            QCOMPARE(poolPartsOf(dice).value.text, value);
            QCOMPARE(poolPartsOf(dice).dice.text, "2d");
            QCOMPARE(valuedRangeOf(facesOfValuedRange({ValuedRange::Shape::Above, {value}})).value.text,
                     value);
        }
        QVERIFY(!poolPartsOf({"2d6cs<=(a) + (b)"}).test);
        QCOMPARE(withDiceCount({"3d10cs<=(a + 1)"}, "men").text, "(men)d10cs<=(a + 1)");
    }

private:
    FlowId flow() const { return m_design.flows[0].id; }
    Step& step() { return m_design.flows[0].steps[0]; }

    QStringList paste(const QList<QStringList>& cells, int line = 0, int column = 0)
    {
        return pasteResults(m_design, flow(), step().id, cells, line, column);
    }

    QString printed()
    {
        QStringList lines;
        for (const ResultsLine& line : resultsLinesOf(step())) {
            QStringList cells{facesFrom({line.rolls}).text};
            for (const QList<int>& rows : line.rows)
                cells << (rows.isEmpty() ? QString() : resultName(step().rows[rows.first()]));
            lines << cells.join(u' ');
        }
        return lines.join(" | ");
    }

    Design m_design;
};

CLOCKMAKER_TEST(ResultsTableTest)
#include "results_table_test.moc"
