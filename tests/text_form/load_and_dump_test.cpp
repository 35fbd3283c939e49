#include "core/analysis/paper/paper_stamps.h"
#include "core/analysis/replay/worked_example_replay.h"
#include "core/base/text_file.h"
#include "core/formats/text_form/examples.h"
#include "tests/support/random_design.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/text_form/yaml_library.h"

#include <QDir>

using namespace clockmaker;
using namespace clockmaker::testing;

class LoadAndDumpTest : public QObject {
    Q_OBJECT

    static QStringList pathThrough(const Design& design)
    {
        ScriptedPlay play(design, Detail::Narration);
        play.playUnattended(7, 3);
        return play.path;
    }

private slots:
    void anyDesignComesBackTheSame()
    {
        for (std::uint32_t seed = 0; seed < 150; ++seed) {
            Design design = randomDesign(seed);
            stampNewClaims(design); // As reading does.
            const QByteArray text = writeDesign(design);
            const Result<Design> again = readDesign(loadedAndDumped(text, KeyOrder::Kept));
            QCOMPARE(errorOf(again), "");
            QCOMPARE(writeDesign(*again).split('\n'), text.split('\n'));
        }
    }

    void textThatLooksLikeAnotherTypeIsQuoted()
    {
        const auto textOfTitle = [](const QString& title) {
            Design design;
            design.title = title;
            return writeDesign(design);
        };
        const Design design =
            *readDesignFile(CLOCKMAKER_SOURCE_DIR "/tests/text_form/designs/yaml-scalars.yaml");
        QVERIFY(*readDesign(loadedAndDumped(writeDesign(design), KeyOrder::Sorted)) == design);
        for (const QByteArray& title :
             QByteArray("No y OFF true Null 1.10 010 08 2:1 0x1F 0o7 0b1 1_000 1,000 +1 -0 1e3 "
                        "E1 .5 3. .inf 2001-05-01 12345678901234567890")
                 .split(' '))
            QCOMPARE(textOfTitle(title), "clockmaker: 2\ntitle: \"" + title + "\"\n");
        for (const QByteArray& title : QByteArray("12 -3 0 2d6 1-4 3f None Noon").split(' '))
            QCOMPARE(textOfTitle(title), "clockmaker: 2\ntitle: " + title + '\n');
    }

    void everyExampleStillWorks_data()
    {
        QTest::addColumn<QString>("file");
        for (const QFileInfo& file :
             QDir(CLOCKMAKER_SOURCE_DIR "/resources/examples").entryInfoList({"*.yaml"}))
            QTest::newRow(qPrintable(file.baseName())) << file.filePath();
    }

    void everyExampleStillWorks()
    {
        QFETCH(QString, file);
        const Design design = *readDesignFile(file);
        const QByteArray exported = writeDesign(design);
        QVERIFY(*readDesign(loadedAndDumped(exported, KeyOrder::Kept)) == *readDesign(exported));
        QCOMPARE(pathThrough(*readDesign(loadedAndDumped(exported, KeyOrder::Sorted))), pathThrough(design));

        const Result<Design> shipped = readDesign(loadedAndDumped(*readFileBytes(file), KeyOrder::Sorted));
        QCOMPARE(errorOf(shipped), "");
        const ScriptedPlay before(design);
        const ScriptedPlay after(*shipped);
        QCOMPARE(after.problems(), before.problems());
        for (int index = 0; index < design.workedExamples.size(); ++index)
            QCOMPARE(replayWorkedExample(after.compiled(), index).passed,
                     replayWorkedExample(before.compiled(), index).passed);
    }

    void sortedKeysLeaveTheDiceInOrder()
    {
        const Design design = designFromText(R"(
questions: [{name: size, type: number, odds: {10: 1, 9: 2}}]
flows:
  - {name: main, steps: [{step: 1, effects: [{run: fight, with: {us: d6, them: d8}}]}]}
  - {name: fight, parameters: [{name: us}, {name: them}]}
)");
        QVERIFY(*readDesign(loadedAndDumped(writeDesign(design), KeyOrder::Sorted)) == design);
    }

    void nullIsNothing()
    {
        const Design design =
            designFromText("title: null\nnote: ~\ncredit: 'null'\nversion: !!str 010\nflows: null");
        QCOMPARE(writeDesign(design), "clockmaker: 2\nversion: \"010\"\ncredit: \"null\"\n");
    }

    void trueAndFalseAreYesAndNo()
    {
        const Design design =
            designFromText("variables: [{name: lit, type: yes/no, value: true, hidden: false}]");
        QCOMPARE(design.variables[0].hidden.text, "no");
        ScriptedPlay play(design);
        QCOMPARE(play.value("lit = true and not False"), "yes");
        QCOMPARE(play.value("true and false"), "no");
    }

    void aDesignMayHaveItsOwnTrueAndFalse()
    {
        ScriptedPlay play(designFromText(R"(
lists: [{name: rumours, names: [doubtful, true, false]}]
variables: [{name: rumour, type: rumours}]
flows: [{name: main, steps: [{step: 1, effects: [{set: rumour, to: false}], end: yes}]}]
)"));
        play.start("main");
        QCOMPARE(play.play(), "");
        QCOMPARE(play.value("rumour"), "false");
        QCOMPARE(play.value("rumour = true"), "no");
    }
};

CLOCKMAKER_TEST(LoadAndDumpTest)
#include "load_and_dump_test.moc"
