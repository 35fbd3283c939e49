#include "tests/support/command_run.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

using namespace clockmaker;
using namespace clockmaker::testing;

class OddsCommandTest : public QObject {
    Q_OBJECT

private slots:
    void exactFiguresAreFractions()
    {
        const QJsonDocument json =
            odds("frontier-patrol --flow event --measure warriors_fought --json").json();
        QCOMPARE(json["method"].toString(), "exact");
        QCOMPARE(json["unresolved"].toString(), "0");
        // Smoke 1/9 * 1/3, dust 1/12 * 1/3, the lone warrior 1/9 * 1/6, ambush 1/9, a war party 1/12 * 5/6.
        QCOMPARE(json["outcomes"]["fight"].toString(), "19/72");
        QCOMPARE(json["measures"]["warriors_fought"]["distribution"]["0"].toString(), "53/72");
    }

    void peopleGetPercentagesAndTheMethod()
    {
        const CommandRun run = odds("frontier-patrol --flow orders --set style=rash");
        QCOMPARE(run.status, ExitStatus::Done);
        QVERIFY2(run.out.contains("Exact") && run.out.contains("16.67% (1/6)"), qPrintable(run.out));
    }

    void runsForceASimulationWithIntervals()
    {
        const QString line = "frontier-patrol --flow event --runs 2000 --seed 3 --json --threads ";
        const CommandRun run = odds(line + "1");
        QCOMPARE(run.out, odds(line + "3").out);
        QCOMPARE(run.json()["method"].toString(), "sampled");
        const QJsonArray interval = run.json()["intervals"]["outcomes"]["fight"].toArray();
        const double fight = run.json()["outcomes"]["fight"].toDouble();
        QVERIFY(interval[0].toDouble() < fight && fight < interval[1].toDouble() &&
                std::abs(fight - 0.264) < 0.04);
    }

    void answersAreFixedAndColumnsSet()
    {
        const QString line = "fort-defence --flow legionnaire --json --answer leader_in_range=";
        QVERIFY(odds(line + "yes").json()["outcomes"]["shoot-leader"].toString().contains(u'/'));
        QCOMPARE(odds(line + "no").json()["outcomes"]["shoot-leader"].toString(), "0");
        QCOMPARE(odds(line + "yes --set roster.loaded=no").json()["outcomes"]["shoot-leader"].toString(),
                 "0");
        QCOMPARE(odds(line + "perhaps").status, ExitStatus::BadUsage);
    }

    void anOutcomeIsSplitAndCounted()
    {
        const QJsonDocument json = runClockmaker({"odds", "example:fort-defence", "--flow", "legionnaire",
                                                  "--for", "Pvt. Dirk", "--split", "shoot", "--by", "subject",
                                                  "--count", "1a", "--count", "legionnaire:1b", "--json"})
                                       .json();
        QCOMPARE(json["split"]["records"]["roster"]["Pvt. Dirk"].toString("none"),
                 json["outcomes"]["shoot"].toString());
        QCOMPARE(json["counts"]["1a"]["mean"].toString(), "1");
        QCOMPARE(json["counts"]["legionnaire:1b"]["distribution"]["0"].toString(), "1");
        QVERIFY(
            odds("fort-defence --flow legionnaire --split shoot --by loop").err.contains("not in a loop"));
    }

    void aColumnIsVaried()
    {
        const QString line = "fort-defence --flow legionnaire --vary roster.loaded";
        const QJsonArray points = odds(line + " --outcome shoot-leader --json").json()["sweep"].toArray();
        QCOMPARE(points.size(), 2);
        QCOMPARE(points[0].toObject(), (QJsonObject{{"value", "no"}, {"result", "0"}}));
        QVERIFY(points[1]["result"].toString().contains(u'/'));
        QVERIFY(odds(line).err.contains("give one --outcome"));
    }

    void aFlowRunsForTheRecordNamed()
    {
        const CommandRun run =
            runClockmaker({"odds", "example:fort-defence", "--flow", "legionnaire", "--for", "Pvt. Dirk"});
        QVERIFY2(run.out.contains("for Pvt. Dirk") && run.out.contains("Assumed"),
                 qPrintable(run.out + run.err));
    }

    void aFaultIsCutOffAndReported()
    {
        const CommandRun run = odds("pitfalls --flow aaa --json");
        QCOMPARE(run.status, ExitStatus::DesignErrors);
        QCOMPARE(run.json()["unresolved"].toString(), "3/10");
        QVERIFY(run.err.contains("step 1"));
    }

    void badUsageIsRefused_data()
    {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no flow") << "" << "--flow";
        QTest::newRow("unknown flow") << "--flow nope" << "nope";
        QTest::newRow("unknown measure") << "--flow event --measure nope" << "nope";
        QTest::newRow("dice as a measure") << "--flow event --measure d6" << "d6";
        QTest::newRow("unknown setting") << "--flow event --set nope=1" << "nope";
        QTest::newRow("no subject") << "--flow event --for Ann" << "record";
        QTest::newRow("no runs") << "--flow event --runs 0" << "runs";
        QTest::newRow("too many turns") << "--flow event --turns 99999999" << "turns";
    }

    void badUsageIsRefused()
    {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const CommandRun run = odds("frontier-patrol " + line);
        QCOMPARE(run.status, ExitStatus::BadUsage);
        QVERIFY2(run.out.isEmpty() && run.err.contains(cause), qPrintable(run.err));
    }

    void everyReferenceFigureComesOutExactly()
    {
        QFile file(CLOCKMAKER_SOURCE_DIR "/tests/reference/odds.tsv");
        QVERIFY(file.open(QIODevice::ReadOnly));
        const QStringList lines = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts).mid(1);
        QVERIFY(!lines.isEmpty());
        QStringList wrong;
        for (const QString& line : lines) {
            const QStringList cells = line.split(u'\t');
            QString arguments = cells[0] + " --json --flow " + cells[1];
            for (const QString& assignment : cells[2].split(u' ', Qt::SkipEmptyParts))
                arguments += " --set " + assignment;
            const QString kind = cells[3].section(u' ', 0, 0);
            const QString name = cells[3].section(u' ', -1).section(u'=', 0, 0);
            const CommandRun run = odds(arguments + (kind == u"outcome" ? "" : " --measure " + name));
            const QJsonValue measure = run.json()["measures"][name];
            const QJsonValue spread =
                kind == u"mean" ? measure["mean"] : measure["distribution"][kind.section(u'=', 1)];
            const QString found = (kind == u"outcome" ? run.json()["outcomes"][name] : spread).toString();
            if (found != cells[4] || run.status != ExitStatus::Done)
                wrong << line + " gave " + found + run.err;
        }
        QVERIFY2(wrong.isEmpty(), qPrintable(wrong.join(u'\n')));
    }

private:
    static CommandRun odds(const QString& line)
    {
        return runClockmaker(("odds example:" + line).split(u' ', Qt::SkipEmptyParts));
    }
};

CLOCKMAKER_TEST(OddsCommandTest)
#include "odds_command_test.moc"
