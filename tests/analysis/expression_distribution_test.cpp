#include "core/analysis/expression_distribution.h"
#include "tests/support/test_registry.h"

#include <QFile>

using namespace clockmaker;

class ExpressionDistributionTest : public QObject {
    Q_OBJECT

private slots:
    void givesExactOdds()
    {
        expectOdds("3d6", "21/2", 10, "1/8");
        expectOdds("(d4 - 3) / 2", "-1/2", -1, "1/2");
        expectOdds("d(d2 * 2)", "2", 1, "3/8");
        expectOdds("2d6 >= 10", "1/6", 0, "5/6");
        expectOdds("abs(d6 - d6)", "35/18", 5, "1/18");
        expectOdds("max(d6, d6, 2)", "9/2", 2, "1/9");
        expectOdds("if chance(25) then d2 else -1", "-3/8", 2, "1/8");
        expectOdds("d2 = 1 or not (d4 > 1)", "5/8", 1, "5/8");
        expectOdds("doubles(3d6)", "4/9", 0, "5/9");
        expectOdds("no and 1 / 0 = 1", "0", 0, "1");
    }

    void agreesWithTheReferenceFigures()
    {
        QFile file(CLOCKMAKER_SOURCE_DIR "/tests/reference/dice.tsv");
        QVERIFY(file.open(QIODevice::ReadOnly));
        file.readLine();
        QVERIFY(!file.atEnd());
        while (!file.atEnd()) {
            const QStringList cells = QString::fromUtf8(file.readLine()).trimmed().split(u'\t');
            expectOdds(cells[0], cells[1], cells[2].toInt(), cells[3]);
        }
    }

    void pointsAtWhatItCannotWorkOut()
    {
        QVERIFY(distributionOf("d6 + bonus").error().span == (Span{5, 5}));
        QVERIFY(distributionOf("6 / (d6 - 1)").error().message.contains("zero"));
        QVERIFY(distributionOf("(d6 - 2)d6").error().message.contains("dice"));
        QVERIFY(distributionOf("1000d1000000").error().message.contains("limit"));
        QVERIFY(distributionOf("d100000 * d100000").error().message.contains("limit"));
        QVERIFY(distributionOf("d6 * 1000000000 * 1000000000").error().message.contains("largest"));
    }

private:
    static void expectOdds(const QString& expression, const QString& mean, int value, const QString& chance)
    {
        const auto odds = distributionOf(expression);
        QVERIFY2(odds, qPrintable(expression));
        QCOMPARE(fractionText(odds->mean()), mean);
        QCOMPARE(fractionText(odds->chanceOf(value)), chance);
    }
};

CLOCKMAKER_TEST(ExpressionDistributionTest)
#include "expression_distribution_test.moc"
