#include "tests/support/command_run.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace clockmaker;
using testing::runClockmaker;

class AnalysisCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void checkGivesScriptsEachProblem()
    {
        const auto run = runClockmaker({"check", "example:pitfalls", "--json"});
        QCOMPARE(run.status, ExitStatus::DesignErrors);
        const QJsonValue gap = run.json()["problems"][1];
        QCOMPARE(gap["code"], "gap");
        QCOMPARE(gap["severity"], "error");
        QCOMPARE(gap["flow"], "long-range-sam");
        QCOMPARE(gap["step"], "1");
        QCOMPARE(gap["values"], QJsonArray({-1, 0}));
    }

    void warningsAloneDoNotFail()
    {
        const auto run = runClockmaker({"check", "example:paragraph-battle"});
        QCOMPARE(run.status, ExitStatus::Done);
        QVERIFY(run.out.contains("no-ending"));
    }

    void checkCitesTheLine()
    {
        const QTemporaryDir folder;
        QFile file(folder.filePath("rules.yaml"));
        QCOMPARE(runClockmaker({"check", file.fileName()}).status, ExitStatus::BadUsage);
        QVERIFY(file.open(QIODevice::WriteOnly));
        file.write("clockmaker: 1\nflows:\n- name: main\n  steps:\n  - {step: 1, kind: say, go: 2}\n");
        file.close();
        const auto run = runClockmaker({"check", file.fileName()});
        QCOMPARE(run.status, ExitStatus::DesignErrors);
        QVERIFY2(run.out.startsWith(file.fileName() + ":5: Error (broken-jump)"), qPrintable(run.out));
    }

    void diceGivesFractions()
    {
        const QJsonDocument json = runClockmaker({"dice", "2d6", "-", "3", "--json"}).json();
        QCOMPARE(json["mean"], "4");
        QCOMPARE(json["distribution"]["-1"], "1/36");
        QCOMPARE(json["distribution"].toObject().size(), 11);
        QVERIFY(runClockmaker({"dice", "d4"}).out.contains("5/2"));
    }

    void diceNamesTheLimit()
    {
        const auto run = runClockmaker({"dice", "1000000d1000000"});
        QCOMPARE(run.status, ExitStatus::BadUsage);
        QVERIFY(run.out.isEmpty());
        QVERIFY(run.err.contains("at most"));
    }
};

CLOCKMAKER_TEST(AnalysisCommandsTest)
#include "commands_test.moc"
