#include "tests/support/command_run.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class TerminalTest : public QObject {
    Q_OBJECT

    static QStringList rowsOf(const CommandRun& run)
    {
        QStringList rows;
        for (const QJsonValue passage : run.json()["passages"].toArray()) {
            if (!passage["row"].toString().isEmpty())
                rows << passage["step"].toString() + passage["row"].toString();
        }
        return rows;
    }

private slots:
    void givenDiceComeFirstAndAssumedAnswersLeaveThemAlone()
    {
        // The 5 gives the player a choice, which must not take the 2 from the roll after it.
        const CommandRun run = runClockmaker({"play", "example:paragraph-battle", "--auto", "--dice", "5,2",
                                              "--seed", "1", "--turns", "30", "--json"});
        QCOMPARE(run.status, ExitStatus::Done);
        QCOMPARE(rowsOf(run).first(), "1b");
        QVERIFY2(rowsOf(run).value(2) == "17a" || rowsOf(run).value(2) == "14a",
                 qPrintable(rowsOf(run).join(u' ')));
        QCOMPARE(run.json()["turn"].toInt(), 30);
    }

    void aSeedGivesTheSameGame()
    {
        const auto played = [](const QString& seed) {
            return runClockmaker(
                       {"play", "example:frontier-patrol", "--auto", "--turns", "8", "--seed", seed})
                .out;
        };
        QCOMPARE(played("4"), played("4"));
        QVERIFY(played("4") != played("5"));
    }

    void aFlowRunsAloneWithItsParameters()
    {
        const CommandRun run = runClockmaker({"play", "example:frontier-patrol", "--flow", "orders", "--set",
                                              "style=cautious", "--dice", "3", "--json"});
        QCOMPARE(run.json()["passages"][0]["outcomes"][0].toString(), "retreat");
        QCOMPARE(run.json()["turn"].toInt(), 1);
    }

    void aPlayerTypesHisDiceAndIsRefusedOnTheSpot()
    {
        const CommandRun run =
            runClockmaker({"play", "example:paragraph-battle"}, "7\n2\n0\n:undo\n5\n1\n4\n:why\n");
        QCOMPARE(run.status, ExitStatus::Done);
        for (const char* words :
             {"A D6 has no 7.", "His centre advances", "Critical Point reached", "Enemy reserve 2 → 3"})
            QVERIFY2(run.out.contains(QString::fromUtf8(words)), qPrintable(run.out));
    }

    void aNamedGameGoesOnWhereItStopped()
    {
        const QTemporaryDir folder;
        const QString project = folder.filePath("patrol.clockmaker");
        QCOMPARE(runClockmaker({"import", "example:frontier-patrol", "-o", project}).status,
                 ExitStatus::Done);
        const QStringList play{"play", project, "--auto", "--json", "--seed", "9", "--game"};
        const CommandRun whole = runClockmaker(play + QStringList{"Whole", "--turns", "6"});
        const CommandRun first = runClockmaker(play + QStringList{"Halves", "--turns", "3"});
        const CommandRun second = runClockmaker(play + QStringList{"Halves", "--turns", "3"});
        QCOMPARE(second.json()["turn"].toInt(), 6);
        QCOMPARE(rowsOf(first) + rowsOf(second), rowsOf(whole));
        QCOMPARE(second.json()["variables"], whole.json()["variables"]);
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QStringList>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a 7 on a D6") << QStringList{"--dice", "7"} << "A D6 has no 7";
        QTest::newRow("words for dice") << QStringList{"--dice", "1,two"} << "two";
        QTest::newRow("no such flow") << QStringList{"--flow", "siege"} << "siege";
        QTest::newRow("no such name") << QStringList{"--set", "luck=1"} << "luck";
        QTest::newRow("no project") << QStringList{"--game", "Mill"} << "project";
        QTest::newRow("turns") << QStringList{"--turns", "-1"} << "turns";
    }
    void badUsageNamesItsCause()
    {
        QFETCH(QStringList, options);
        QFETCH(QString, cause);
        const CommandRun run = runClockmaker(QStringList{"play", "example:paragraph-battle"} + options);
        QCOMPARE(run.status, ExitStatus::BadUsage);
        QVERIFY2(run.err.contains(cause), qPrintable(run.err));
    }

    void aFaultIsReportedWithItsPlace()
    {
        const CommandRun run =
            runClockmaker({"play", "example:pitfalls", "--flow", "aaa", "--dice", "7", "--auto"});
        QCOMPARE(run.status, ExitStatus::DesignErrors);
        QVERIFY2(run.err.contains("pitfalls") && run.err.contains('7'), qPrintable(run.err));
    }
};

CLOCKMAKER_TEST(TerminalTest)
#include "terminal_test.moc"
