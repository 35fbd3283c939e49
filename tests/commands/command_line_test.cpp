#include "app/commands/command.h"
#include "app/commands/design_options.h"
#include "core/base/text_file.h"
#include "core/formats/text_form/examples.h"
#include "core/storage/backups.h"
#include "core/storage/design_source.h"
#include "core/storage/project_file.h"
#include "tests/support/command_run.h"
#include "tests/support/results.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>
#include <QTemporaryDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class CommandLineTest : public QObject {
    Q_OBJECT

private slots:
    void helpNamesEveryCommandAndOption()
    {
        for (const Command& command : allCommands()) {
            QVERIFY(runClockmaker({"--help"}).out.contains("clockmaker " + command.name));
            for (const QCommandLineOption& option : command.options)
                QVERIFY(runClockmaker({command.name, "--help"}).out.contains("--" + option.names().last()));
        }
    }

    void listsTheExamples()
    {
        QVERIFY(runClockmaker({"examples"}).out.contains("paragraph-battle"));
        QCOMPARE(runClockmaker({"examples", "--json"}).json()["examples"].toArray().size(),
                 exampleNames().size());
    }

    void infoGivesFacesAndSharedTargets()
    {
        const QJsonValue flow = runClockmaker({"info", m_example, "--json"}).json()["flows"][0];
        QCOMPARE(flow["start"].toString(), "1");
        QMap<QString, QJsonValue> steps;
        for (const QJsonValue step : flow["steps"].toArray())
            steps.insert(step["label"].toString(), step);
        const QJsonValue attack = steps.value("15");
        QCOMPARE(attack["dice"].toString(), "d10");
        QCOMPARE(attack["rows"][0]["label"].toString(), "a");
        QCOMPARE(attack["rows"][0]["faces"][0].toArray(), (QJsonArray{1, 3}));
        QCOMPARE(steps.value("10")["rows"][2]["targets"].toArray(), (QJsonArray{"3", "1"}));
    }

    void badUsageIsStatusTwoOnStandardError_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("expected");
        const auto row = [](const QString& line, const QString& expected) {
            QTest::newRow(qPrintable(line)) << line.split(u' ') << expected;
        };
        row("infp x", "not a command");
        row("info", "needs FILE");
        row("info a b", "one argument too many");
        row("info a --loud", "loud");
        row("info missing.yaml", "missing.yaml: There is no such file");
        row("info example:nothing", "paragraph-battle");
        row("info " + m_example + " --flow nothing", "commit-reserve");
        row("export " + m_example, "-o");
        row("export " + m_example + " -o x.docx", ".yaml");
        row("export " + m_example + " -o " + m_folder.filePath("no/x.clockmaker"), "cannot be written");
    }

    void badUsageIsStatusTwoOnStandardError()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, expected);
        const CommandRun run = runClockmaker(arguments);
        QCOMPARE(run.status, ExitStatus::BadUsage);
        QCOMPARE(run.out, "");
        QVERIFY2(run.err.contains(expected), qPrintable(run.err));
    }

    void convertsBothWaysAndSaysWhatStaysBehind()
    {
        const QString project = m_folder.filePath("a.clockmaker");
        const QString text = m_folder.filePath("a.yaml");
        const Design design = loadDesign(m_example)->design;
        QCOMPARE(runClockmaker({"import", m_example, "-o", project}).status, ExitStatus::Done);
        (*ProjectFile::open(project, ProjectFile::Access::Write))
            ->write({writeOfGame({1}, {"Game", 1, {design}})});

        QVERIFY(runClockmaker({"export", project, "-o", text}).out.contains("saved games 1"));
        QCOMPARE(*readFileBytes(text), writeDesign(design));
        runClockmaker({"export", project, "-o", m_folder.filePath("b.clockmaker")});
        QCOMPARE(loadDesign(m_folder.filePath("b.clockmaker"))->games, 1);

        QVERIFY(runClockmaker({"import", text, "-o", project}).err.contains("--force"));
        QVERIFY(runClockmaker({"export", project, "-o", project, "--force"}).err.contains("being read"));
        QCOMPARE(loadDesign(project)->games, 1);
        QCOMPARE(runClockmaker({"import", text, "-o", project, "--force"}).status, ExitStatus::Done);
        QCOMPARE(loadDesign(project)->games, 1);
        QCOMPARE(loadDesign(listBackups(project).value(0).path)->games, 1);
    }

    void setChecksTheNameTypeAndRange()
    {
        Design design = loadDesign(m_example)->design;
        const auto set = [&design](const QString& assignment) {
            QCommandLineParser parser;
            parser.addOption(setOption());
            parser.parse({"play", "--set", assignment});
            QTextStream none;
            return errorOf(
                applyAssignments(Invocation(parser, {none, none, none}), design, design.flows[1].id));
        };
        QCOMPARE(set("bodies=3"), "");
        QCOMPARE(design.flows[1].parameters[0].value.text, "3");
        QVERIFY(set("bodys=3").contains("enemy_reserve"));
        QVERIFY(set("critical_point=500").contains("120"));
        QVERIFY(set("enemy_reserve=many").contains("many"));
        QVERIFY(set("bodies").contains("NAME=VALUE"));
    }

private:
    QString m_example = "example:paragraph-battle";
    QTemporaryDir m_folder;
};

CLOCKMAKER_TEST(CommandLineTest)
#include "command_line_test.moc"
