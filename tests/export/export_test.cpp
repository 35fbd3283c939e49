#include "core/formats/export/export.h"
#include "core/storage/file_writing.h"
#include "tests/import/imported.h"
#include "tests/support/command_run.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QJsonArray>

using namespace clockmaker;
using namespace clockmaker::testing;
using exporting::exportDesign;
using exporting::Format;

namespace {

QSet<QString> linksBetweenSteps(const Flow& flow)
{
    QSet<QString> links;
    for (const Step& step : flow.steps)
        forEachJump(
            step, [&](const Jump& jump) { links << step.label + u'>' + targetLabel(flow, {jump.to.step}); });
    return links;
}

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

private slots:
    void aStoryComesBackWithItsLinks()
    {
        const Design design = exampleDesign("paragraph-battle");
        const Flow& battle = design.flows.first();
        const exporting::Export written = exportDesign(design, Format::Twee, battle.id);
        QVERIFY(written.losses.join(u' ').contains("in words"));
        const auto back = importOfBytes(written.bytes);
        QVERIFY(back);
        QCOMPARE(back->design.flows.first().steps.size(), battle.steps.size());
        QCOMPARE(linksBetweenSteps(back->design.flows.first()), linksBetweenSteps(battle));
    }

    void paragraphsComeBackFromMarkdown()
    {
        const auto first =
            importOfBytes("1. Throw D6. 1-4 Calm, go to 2. 5,6 Gale. After 2 moves, go to 2 AND 3.\n"
                          "2. To land, go to 3. To sail on, go to 1.\n3. The end.\n");
        QCOMPARE(outlineOf(importOfBytes(exportDesign(first->design, Format::Markdown).bytes)),
                 outlineOf(first));
    }

    void tablesComeBackFromCsv()
    {
        const auto first = importOfBytes(
            "d6\tOrder\n1-3\t=1+1\n4,6\tSay \"run\", now\n5\tHold\n\nMen\nName\tSkill\nArn\t-1\nBel\t2\n");
        const QByteArray csv = exportDesign(first->design, Format::Csv).bytes;
        QVERIFY2(csv.contains("1 to 3,'=1+1"), csv);
        QCOMPARE(outlineOf(importOfBytes(csv)), outlineOf(first));
    }

    void wordsStayWordsInEveryFormat()
    {
        const Design design = designFromText("flows: [{name: a, steps: [{step: 'x]]|y', title: '\"<b>\\', "
                                             "text: \"[[z]] <<set>>\\n:: w\", kind: say, go: 'x]]|y'}]}]");
        QCOMPARE(outlineOf(importOfBytes(exportDesign(design, Format::Twee).bytes)), "x))¦y choose: >x))¦y");
        QVERIFY(exportDesign(design, Format::Dot).bytes.contains("\\\"<b>\\\\\""));
        QVERIFY(exportDesign(design, Format::Mermaid).bytes.contains("#34;#60;b#62;#92;"));
        QVERIFY(exportDesign(design, Format::Markdown).bytes.contains("\\<b\\>"));
    }

    void theCommandsJoinSourcesCorrectGuessesAndSayWhatIsLost()
    {
        const QTemporaryDir folder;
        QVERIFY(!writeFileBytes(folder.filePath("a.txt"), "1-3 Hold\n4-6 Run\n"));
        QVERIFY(!writeFileBytes(folder.filePath("b.twee"), ":: Start\n[[Start]]\n"));
        const QString out = folder.filePath("out.clockmaker");
        const QStringList import{"import", folder.filePath("a.txt"), folder.filePath("b.twee"), "-o", out,
                                 "--json"};
        QCOMPARE(runClockmaker(import + QStringList{"--correct", "nothing=d8"}).status, ExitStatus::BadUsage);
        const CommandRun run = runClockmaker(import + QStringList{"--correct", "1:1:dice=d8"});
        QCOMPARE(run.err, "");
        QCOMPARE(run.json()["sources"][1]["format"].toString(), "twine");
        QCOMPARE(run.json()["remarks"][1]["kind"].toString(), "fault");
        QCOMPARE(runClockmaker({"info", out, "--json"}).json()["flows"][0]["steps"][0]["dice"].toString(),
                 "d8");
        QVERIFY(runClockmaker({"export", out, "-o", folder.filePath("out.csv")}).out.contains("left out: 1"));
    }
};

CLOCKMAKER_TEST(ExportTest)
#include "export_test.moc"
