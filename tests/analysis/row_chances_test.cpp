#include "core/analysis/expression_distribution.h"
#include "core/analysis/row_chances.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;

class RowChancesTest : public QObject {
    Q_OBJECT

private slots:
    void findsGapsAndOverlaps()
    {
        const auto coverage = rollCoverage(table({.dice = {"d10"}}, {"1-4", "4-8", "0"}));
        QCOMPARE(coverage->gaps, QList<std::int64_t>{9});
        QCOMPARE(coverage->overlaps, QList<std::int64_t>{4});
        QCOMPARE(labels(coverage->rows), "30% 40% 10%");
    }

    void otherwiseTakesWhatIsLeft()
    {
        QCOMPARE(labels(rowChances(table({.dice = {"2d6"}}, {"otherwise", "7", "12"}))), "81% 17% 2.8%");
    }

    void endRowsTakeOnlyWhatIsOffTheTable()
    {
        const RollRule rule{
            .dice = {"d6"}, .modifiers = {{.amount = {"-2"}}}, .offTable = RollRule::OffTable::EndRow};
        const auto coverage = rollCoverage(table(rule, {"1", "3"}));
        QCOMPARE(labels(coverage->rows), "50% 33%");
        QCOMPARE(coverage->gaps, QList<std::int64_t>{2});
    }

    void givesNoChancesThatDependOnTheGame()
    {
        const Step step =
            table({.dice = {"d6"}, .modifiers = {{.when = {"wet"}, .amount = {"1"}}}}, {"1-3", "4+"});
        QVERIFY(rowChances(step).isEmpty());
        QVERIFY(!rollCoverage(step)->allModifiers);
        QCOMPARE(labels(rollCoverage(step, 0, *distributionOf("d6 + 1"), {})->rows), "33% 67%");
        QVERIFY(!rollCoverage(table({.dice = {"d(die)"}}, {"1+"})));
    }

    void readsTheColumnOfAGrid()
    {
        Step step = table({.dice = {"d6"}}, {"1-3", "4-6"});
        step.rows[0].faces << Faces{"1"};
        step.rows[1].faces << Faces{"2-6"};
        QCOMPARE(labels(rowChances(step, 1)), "17% 83%");
    }

    void weighsTheRowsOfAChoice()
    {
        Step step{.rule = ChooseRule{}, .rows = {{.weight = {"3"}}, {}}};
        QCOMPARE(labels(rowChances(step)), "75% 25%");
        step.rows[1].weight = {"morale"};
        QVERIFY(rowChances(step).isEmpty());
    }

    void neverRoundsToCertainty()
    {
        QCOMPARE(labels({0, 1e-6, 0.996, 0.99999, 1}), "0% <0.1% 99.6% >99.9% 100%");
    }

private:
    static Step table(const RollRule& rule, const QStringList& faces)
    {
        Step step{.rule = rule};
        for (const QString& each : faces)
            step.rows << Row{.faces = {Faces{each}}};
        return step;
    }

    static QString labels(const QList<double>& chances)
    {
        QStringList all;
        for (const double chance : chances)
            all << chanceLabel(chance);
        return all.join(u' ');
    }
};

CLOCKMAKER_TEST(RowChancesTest)
#include "row_chances_test.moc"
