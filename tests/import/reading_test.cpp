#include "core/edits/merge.h"
#include "core/formats/import/tables/table_shapes.h"
#include "core/wording/wording.h"
#include "tests/import/imported.h"
#include "tests/import/specimens.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QStringEncoder>

using namespace clockmaker;
using namespace clockmaker::testing;
using importing::Remark;

namespace {

QByteArray specimenNamed(const QString& name)
{
    const QList<Specimen> all = specimens();
    return std::ranges::find_if(all, [&name](const Specimen& each) { return name == each.name; })
        ->text.toUtf8();
}

} // namespace

class ReadingTest : public QObject {
    Q_OBJECT

private slots:
    void weightsBecomeFaces()
    {
        const importing::ImportOptions options;
        importing::Draft draft(options);
        draft.beginSource("weather");
        importing::ImportedTable table{.header = {"Weather"}};
        for (const char* weather : {"Rain", "Sun"})
            table.rows.emplaceBack().cells << weather;
        importing::addWeightedTable(table, {.ofRows = {1, 3}, .whole = 4}, draft);
        const Step step = draft.design().flows.first().steps.first();
        QCOMPARE(step.rows.last().faces.first().text, "2-4");
    }

    void eachKindOfInputIsUnderstood_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("outline");
        for (const Specimen& specimen : specimens())
            QTest::newRow(specimen.name) << specimen.text << specimen.outline;
    }

    void eachKindOfInputIsUnderstood()
    {
        QFETCH(QString, text);
        QFETCH(QString, outline);
        const auto import = importOfBytes(text.toUtf8());
        QCOMPARE(outlineOf(import), outline);
        if (!outline.contains(u'?'))
            QCOMPARE(ScriptedPlay(import->design).problems(), "");
    }

    void howItWasSavedChangesNothing_data() { eachKindOfInputIsUnderstood_data(); }

    void howItWasSavedChangesNothing()
    {
        QFETCH(QString, text);
        const auto clean = importOfBytes(text.toUtf8());
        const QList<QByteArray> forms{
            "\xEF\xBB\xBF" + text.toUtf8(),
            QString(text).replace("\n", "\r\n").toUtf8(),
            QString(text).replace("\n", "\r").toUtf8(),
            QString(text).replace("\n", "  \n").toUtf8() + "\n\n",
            QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(text),
            QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)(text),
            QString(text).replace(u'–', QChar(0x96)).toLatin1()};
        for (const QByteArray& form : forms)
            QCOMPARE(outlineOf(importOfBytes(form)), outlineOf(clean));
    }

    void aSpreadsheetsHabitsChangeNothing()
    {
        for (const char* form :
             {"D6;RESULT\n1 – 3;Hold\n4—6;Run\n", "Orders,\n,\nd6,Result\n1-3,Hold\n,\n4-6,Run\n,\n",
              "sep=|\nd6|Result\n1-3|Hold\n4-6|Run", ",d6,Result,\n, 1-3 , Hold,\n,4-6,Run,\n",
              "\"d6\"\t\"Result\"\n\"'1-3\"\t\"Hold\"\n\"=\"\"4-6\"\"\"\t\"Run\"\n",
              "Result,d6\nHold,1-3\nRun,4-6\n", "From,To,Result\n1,3,Hold\n4,6,Run\n"})
            QCOMPARE(outlineOf(importOfBytes(form)), "1 d6: 1-3 | 4-6");
    }

    void aSubheadingNamesItsTable()
    {
        for (const char* name : {"subheadings in csv", "subheadings in markdown"}) {
            const auto import = importOfBytes(specimenNamed(name));
            QCOMPARE(import->design.flows.first().name, "attacking");
            QCOMPARE(import->design.flows.last().name, "defending");
        }
    }

    void aListUnderATableIsItsNote()
    {
        const auto notes = importOfBytes(specimenNamed("numbered notes"));
        QVERIFY(notes->design.flows.first().note.contains("2. Test once a turn."));
        const auto modifiers = importOfBytes(specimenNamed("modifiers below"));
        QVERIFY(modifiers->design.flows.first().note.contains("-1 if flanked"));
    }

    void aGapOrOverlapIsKeptAndReported()
    {
        const auto import = importOfBytes("d10,Result\n1-4,Hold\n4-6,Run\n9-10,Charge\n");
        QCOMPARE(outlineOf(import), "1 d10: 1-4 | 4-6 | 9-10");
        const QStringList faults = remarksOf(*import, Remark::Kind::Fault);
        QCOMPARE(faults.size(), 2);
        QVERIFY(faults[0].contains("7–8") && faults[1].contains("cover 4"));
    }

    void percentagesThatMissAHundredAreNotMended()
    {
        const auto few = importOfBytes("Sky,Chance\nRain,30%\nSun,60%\n");
        QCOMPARE(outlineOf(few), "1 d100: 1-30 | 31-90");
        QVERIFY(remarksOf(*few, Remark::Kind::Fault).join(u' ').contains("91–100"));
        const auto many = importOfBytes("Rain,50.5%\nSun,60%\n");
        QVERIFY(remarksOf(*many, Remark::Kind::Fault).join(u' ').contains("add up to 110.5"));
    }

    void aSquareOfSixIsReadAsD66()
    {
        QByteArray text = ",1,2,3,4,5,6\n";
        for (const char* row : {"1", "2", "3", "4", "5", "6"})
            text += row + QByteArray(",Ash,Bay,Cob,Dun,Elm,Fen\n");
        const Step step = importOfBytes(text)->design.flows[0].steps[0];
        QCOMPARE(std::get<RollRule>(step.rule).dice.text, "d66");
        QCOMPARE(step.rows.size(), 36);
        QCOMPARE(step.rows[8].faces[0].text + step.rows[8].label, "23Cob");
    }

    void whatIsOddInAnArticleIsReported()
    {
        const auto two = importOfBytes(specimenNamed("two articles"));
        QCOMPARE(displayName(two->design.flows[1]), "Defence");
        QVERIFY(remarksOf(*importOfBytes(specimenNamed("a number twice")), Remark::Kind::Fault)
                    .value(0)
                    .contains("numbered 2"));
        QCOMPARE(remarksOf(*importOfBytes(specimenNamed("running heads")), Remark::Kind::Dropped).size(), 4);
    }

    void aPassageShowsItsWordsAndNotItsTags()
    {
        const QList<Step> steps = importOfBytes(specimenNamed("link macros"))->design.flows[0].steps;
        QCOMPARE(steps[0].rows[1].label, "Tomb");
        QCOMPARE(steps[3].text.text, "Cold\nand dark");
        QVERIFY(steps[3].note.contains("tomb.png"));
    }

    void remarksOnJsonHaveTheirLinesAndKeepTheirKeys()
    {
        const auto import = importOfBytes(
            QByteArray("{'name': 'A {\\'', 'formula': '1d1', 'results': ['Owl']}\n\n"
                       "{'name': 'B', 'results': [\n{'range': [1, 1], 'text': 'Fox'},\n{'text': 'Elk'}]}")
                .replace('\'', '"'));
        QCOMPARE(import->design.flows[0].steps[0].rows[0].text.text, "Owl");
        QCOMPARE(import->remarks.first().line, 3);
        QCOMPARE(import->remarks.first().key, "1:0:dice");
        QCOMPARE(import->remarks.last().line, 5);
    }

    void aGuessCanBeCorrected()
    {
        const QByteArray text = "1-3 Hold\n4-6 Run\n";
        const Remark guess = importOfBytes(text)->remarks.value(0);
        QCOMPARE(guess.value, "d6");
        QCOMPARE(outlineOf(importOfBytes(text, {.corrections = {{guess.key, "d4+2"}}})), "1 d4+2: 1-3 | 4-6");
    }

    void diceAreLiveAndBracesAreText()
    {
        const auto import =
            importOfBytes("d6\tResult\n1-3\t2D6 x 10 coins {old}\n4-6\tRoll a d6 for damage\n");
        const QList<Row> rows = import->design.flows[0].steps[0].rows;
        QCOMPARE(rows[0].text.text, "{2d6*10} coins {{old}}");
        QCOMPARE(rows[1].text.text, "Roll a d6 for damage");
    }

    void bracesInALabelAreText_data()
    {
        QTest::addColumn<QByteArray>("source");
        QTest::newRow("table") << QByteArray("d6\tResult\n1-3\tTake {x}\n4-6\tWait\n");
        QTest::newRow("grid") << QByteArray("Result\tDay\tNight\nTake {x}\t1-3\t1-2\nWait\t4-6\t3-6\n");
        QTest::newRow("paragraphs") << QByteArray(
            "1. Choose.\na. Take {x}. Go to 2.\nb. Wait. Go to 3.\n\n2. You win.\n\n3. You lose.\n");
        QTest::newRow("foundry") << QByteArray(
            R"({"name": "Loot", "formula": "1d2", "results": [{"text": "Take {x}"}, {"text": "Wait"}]})");
        QTest::newRow("twine") << QByteArray(":: Start\n[[Take {x}->End]] [[Wait->End]]\n\n:: End\nOver.\n");
    }

    void bracesInALabelAreText()
    {
        QFETCH(QByteArray, source);
        const auto import = importOfBytes(source);
        QVERIFY(import);
        const Row row = import->design.flows.value(0).steps.value(0).rows.value(0);
        QCOMPARE(Wording(import->design, nullptr).rowLabel(row), "Take {x}");
    }

    void anIntroductionIsANoteAndPageNumbersAreReported()
    {
        const auto import = importOfBytes(specimenNamed("pdf"));
        QCOMPARE(displayName(import->design.flows[0]), "THE MILL");
        QCOMPARE(import->design.flows[0].note, "Rules\n1. Find a die.\n2. Read on.");
        QCOMPARE(remarksOf(*import, Remark::Kind::Dropped).size(), 2);
    }

    void aLogicTreeAsksItsQuestions()
    {
        const QList<Step> steps = importOfBytes(specimenNamed("logic tree"))->design.flows[0].steps;
        QCOMPARE(steps[0].rows[0].when.text, "not is_he_hurt");
        QCOMPARE(steps[0].rows[1].when.text, "is_he_hurt and he_can_walk");
        QCOMPARE(steps[1].rows[1].percent.text, "60");
    }

    void aStoryKeepsItsPlacesAndReportsItsMacros()
    {
        const auto import = importOfBytes(specimenNamed("twee"));
        const QList<Step> steps = import->design.flows[0].steps;
        QCOMPARE(steps[0].position, QPoint(300, 400));
        QVERIFY(steps[1].text.text.startsWith("(set: $a to 1)Back"));
        QCOMPARE(steps[2].text.text, ":: not a header");
        QVERIFY(remarksOf(*import, Remark::Kind::Kept).join(u' ').contains("(set:) [[$where]]"));
        QCOMPARE(remarksOf(*import, Remark::Kind::Dropped).size(), 2);
    }

    void aLetteredParagraphKeepsItsTitleAndMayBeTheStart()
    {
        const Flow flow =
            importOfBytes("Begin at E2.\n\n" + specimenNamed("prefixed labels"))->design.flows[0];
        QCOMPARE(flow.steps[0].title, "The Road");
        QVERIFY(flow.steps[0].text.text.contains("see r203"));
        QVERIFY(flow.start == flow.steps[1].id);
    }

    void aWikiTableShowsItsWordsAndNotItsMarks()
    {
        const Flow flow = importOfBytes(specimenNamed("wiki with a line for each cell"))->design.flows[0];
        QCOMPARE(displayName(flow), "Orders");
        QCOMPARE(flow.steps[0].rows[1].text.text.simplified(), "Hold fast");
        QCOMPARE(importOfBytes(specimenNamed("wiki"))->design.flows[0].steps[0].rows[0].label, "Rain");
    }

    void aLinkInACommentIsReported()
    {
        const auto import = importOfBytes(specimenNamed("comments"));
        QVERIFY(remarksOf(*import, Remark::Kind::Kept).join(u' ').contains("<!-- --> /* */ /% %/"));
    }

    void anInclusionIsAGuess()
    {
        for (const char* macro :
             {"(display: 'Map')", "<<include 'Map'>>", "<<include [[Map]]>>", "{embed passage: 'Map'}"}) {
            const QByteArray text = ":: Start\n" + QByteArray(macro) + "\n:: Map\nHills\n";
            const auto import = importOfBytes(text);
            QCOMPARE(outlineOf(import), "Start say: >Map\nMap say:");
            QCOMPARE(remarksOf(*import, Remark::Kind::Guess).size(), 1);
            const auto corrected = importOfBytes(text, {.corrections = {{import->remarks[0].key, "text"}}});
            QCOMPARE(outlineOf(corrected), "Start say:\nMap say:");
            QVERIFY(corrected->design.flows[0].steps[0].text.text.contains(macro));
        }
    }

    void aNestedTableIsRolled()
    {
        const Design design = importOfBytes(specimenNamed("foundry"))->design;
        QCOMPARE(design.flows[0].steps[0].rows[0].text.text, "{2d4} wolves");
        ScriptedPlay play(design);
        play.start("road");
        QCOMPARE(play.play({.dice = {5, 3}}), "");
        QCOMPARE(play.path, (QStringList{"1b", "loot:1b"}));
    }

    void anImportJoinsADesignWithoutChangingHowItOpens()
    {
        Design host = importOfBytes(specimenNamed("run-on"))->design;
        const FlowId opening = openingFlow(host)->id;
        const Design added = importOfBytes(specimenNamed("run-on"), {.host = host})->design;
        QVERIFY(mergeDesign(host, added) != opening);
        QCOMPARE(host.flows.size(), 2);
        QCOMPARE(openingFlow(host)->id, opening);
        QCOMPARE(ScriptedPlay(host).problems(), "");
    }

    void aStoryWithNoPassagesGivesWayToADesign()
    {
        const Design design = importOfBytes(specimenNamed("two articles"))->design;
        const auto import = importing::importSources({{.text = ":: StoryTitle\nCave\n"}, {.design = design}});
        QCOMPARE(errorOf(import), "");
        QCOMPARE(import->design.flows.size(), design.flows.size());
        QCOMPARE(import->design.actions.size(), design.actions.size());
    }

    void whatCannotBeReadIsRefusedWithItsCause_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        QTest::newRow("date") << QByteArray("d6,Result\n1,Hold\n02-Mar,Run\n4-6,Flee\n")
                              << "source:3: “02-Mar” is a date";
        QTest::newRow("all dates") << QByteArray("Roll;Result\n01.03.2024;Hold\n04.06.2024;Run\n")
                                   << "is a date";
        QTest::newRow("workbook") << QByteArray("PK\x03\x04 xl/workbook.xml") << "save the sheet as CSV";
        QTest::newRow("twine 1") << QByteArray("<div tiddler='Start'>Hello</div>") << "Twine 1";
        QTest::newRow("json") << QByteArray("{\"name\":\n\n oops}") << "source:3:";
        QTest::newRow("empty") << QByteArray(" \n") << "no text";
        QTest::newRow("prose") << QByteArray("It was a dark night.") << "No numbered paragraphs";
        QTest::newRow("deep") << "<div>" + QByteArray("<b>").repeated(5000) + "</b>" << "limit";
        QTest::newRow("many rows") << "d6,Result\n" + QByteArray("1,x\n").repeated(10'002) << "limit";
        QByteArray paragraphs;
        for (int number = 1; number <= 30'000; ++number)
            paragraphs += QByteArray::number(number) + ". Go to 1.\n";
        QTest::newRow("many paragraphs") << paragraphs << "steps to import";
        QTest::newRow("many passages") << QByteArray(":: a\n").repeated(20'010) << "limit";
    }

    void whatCannotBeReadIsRefusedWithItsCause()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, cause);
        const QString error = errorOf(importOfBytes(bytes));
        QVERIFY2(error.contains(cause), qPrintable(error));
    }
};

CLOCKMAKER_TEST(ReadingTest)
#include "reading_test.moc"
