#include "core/compile/compiler.h"
#include "core/formats/text_form/examples.h"
#include "core/game/game.h"
#include "core/model/lookup.h"
#include "core/storage/project_file.h"
#include "tests/support/game_play.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

/// What version 1 wrote keeps its meaning.
class Version1Test : public QObject {
    Q_OBJECT

private slots:
    void explodingDiceStillAddToOneDie_data()
    {
        QTest::addColumn<QString>("upgraded");
        QTest::newRow("d6! + 2D10!") << "d6!! + 2D10!!";
        QTest::newRow("4d6!kh3 + 4d6kh!cs>=5") << "4d6!!kh3 + 4d6kh!!cs>=5";
        QTest::newRow("d(d4!)! + d{1,2}! + dF! + dAv! + d%!") << "d(d4!!)!! + d{1,2}!! + dF!! + dAv!! + d%!!";
        QTest::newRow("d6!>=8 or d6!<3") << "d6!! >=8 or d6!! <3";
        QTest::newRow("d6!=3 or d6!!=3") << "d6!=3 or d6!! !=3";
        QTest::newRow(R"(if d6! = 1 then "Fire 2!" else "No!")")
            << R"(if d6!! = 1 then "Fire 2!" else "No!")";
    }

    void explodingDiceStillAddToOneDie()
    {
        QFETCH(QString, upgraded);
        const QString formula = QString("formulas: [{name: luck, value: '%1'}]").arg(QTest::currentDataTag());
        const Design design = designFromText("clockmaker: 1\n" + formula);
        QCOMPARE(design.formulas.first().value.text, upgraded);
        QVERIFY(compile(design)->problems.isEmpty());
        QCOMPARE(readDesign(writeDesign(design))->formulas.first().value.text, upgraded);
        QCOMPARE(designFromText("clockmaker: 2\n" + formula).formulas.first().value.text,
                 QTest::currentDataTag());
    }

    void aProjectIsUpgradedWithItsGames()
    {
        const auto project = ProjectFile::open(
            CLOCKMAKER_SOURCE_DIR "/tests/formats/version-1/exploding.clockmaker", ProjectFile::Access::Read);
        QCOMPARE(errorOf(project), "");
        const auto overview = (*project)->overview();
        const Step& step = overview->design.flows.first().steps.first();
        QCOMPARE(step.text.text, "Fire all 3! The smoke drifts {d4!!} inches.");
        QCOMPARE(std::get<SetValue>(step.rows.first().effects.first().operation).value.text, "Stand 2!");

        const auto record = (*project)->game(overview->games.first().id);
        QCOMPARE(writeDesign(record->revisions.first()), writeDesign(overview->design));
        game::Game played = *game::Game::open(*record);
        QCOMPARE(valueIn(played, "hits"), "50");
        const auto line = played.line();
        for (const auto entry : line)
            played.goTo(entry);
        QCOMPARE(played.lostEntries(), 0);
        QCOMPARE(valueIn(played, "hits"), "50");
    }

    void aTextGetsTheExampleThatItWasWrittenFor()
    {
        // It replaces one flow, and calls another, that only the first version of the example has.
        const QString text = R"yaml(
uses: [example:six-nations]
flows:
  - name: expel
    for: diplomats
    parameters: [{name: turns}]
    steps: [{step: 1, effects: [{run: go-home}, {add: 1, to: "relations(Arder, Corvane).shift"}], end: yes}]
)yaml";
        ScriptedPlay play(designFromText("clockmaker: 1" + text));
        QCOMPARE(play.problems(), "");
        play.start("negotiations");
        play.playUnattended(1, 3);
        QCOMPARE(play.faults(), "");
        QVERIFY(findByName(play.compiled().design.flows, "take-hits"));
        QVERIFY(ScriptedPlay(designFromText("clockmaker: 2" + text)).problems().contains("go-home"));
    }

    void everyExampleOfTheFirstVersionIsKeptSound()
    {
        for (const char* name : {"air-defence", "first-steps", "fort-defence", "frontier-patrol",
                                 "hit-sheets", "paragraph-battle", "six-nations"}) {
            QVERIFY(exampleFile(name, 1)->contains("version-1"));
            QCOMPARE(ScriptedPlay(designFromText(QString("clockmaker: 1\nuses: example:") + name)).problems(),
                     "");
        }
    }

    void aColumnKeepsANameThatIsNowAKey()
    {
        const Design design =
            designFromText("clockmaker: 1\nsheets: [{name: towns, records: [{name: Ash, on map: yes}]}]");
        QCOMPARE(design.sheets.first().records.first().cells.first().column.text, "on map");
        QCOMPARE(readDesign(writeDesign(design))->sheets.first().records.first().cells.size(), 1);
    }
};

CLOCKMAKER_TEST(Version1Test)
#include "version_1_test.moc"
