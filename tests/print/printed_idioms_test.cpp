#include "core/render/map/space_map.h"
#include "core/render/print/output/output.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QFile>

using namespace clockmaker;
using namespace clockmaker::testing;

class PrintedIdiomsTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    static Design raid()
    {
        QFile file(CLOCKMAKER_SOURCE_DIR "/tests/print/designs/idioms.yaml");
        return designFromText(file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString());
    }

    static qsizetype timesIn(const print::Booklet& booklet, const QString& words)
    {
        return squeezed(wordsIn(booklet)).count(squeezed(words));
    }

private slots:
    void everyAidIsLaidOutSoundly()
    {
        const QList<Aid> all{Aid::Chart, Aid::Overview, Aid::Book, Aid::Tables, Aid::Cards, Aid::Sheets};
        for (const int typeSize : {8, 14}) {
            const PrintSettings settings{.aids = all, .typeSize = typeSize};
            const print::Booklet booklet = bookletOf(raid(), settings);
            if (const QString folder = qEnvironmentVariable("CLOCKMAKER_SCREENSHOTS"); !folder.isEmpty())
                QVERIFY(!print::writeFiles(booklet, QString("%1/idioms-%2.pdf").arg(folder).arg(typeSize)));
            QCOMPARE(layoutFaults(booklet, settings), "");
        }
    }

    void theBookGivesEachRule_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<int>("times");
        QTest::newRow("into a body") << "is less than 3, go to 2" << 1;
        QTest::newRow("in a body") << "For each unit (step 1)" << 3;
        QTest::newRow("end of a pass") << "go back to 6 for the next space" << 1;
        QTest::newRow("after a loop") << "After the last unit: go to 5" << 1;
        QTest::newRow("else") << "If that chance fails, go to 3" << 1;
        QTest::newRow("opposed") << "Roll 2D6 for Raiders against D6 for the garrison." << 1;
        QTest::newRow("roll again") << "Roll again." << 1;
        QTest::newRow("trigger") << "As soon as the morale is 0, run “Rout”" << 1;
        QTest::newRow("pending") << "play on with the old value" << 1;
        QTest::newRow("clash") << "the lowest counts. Keep the result between 0 and 9." << 1;
        QTest::newRow("look-up") << "Likelihood 1–3 4–6 7+ unlikely 10 25 50" << 1;
        QTest::newRow("broad look-up") << "5+ 201 202 203 204 205 206 207 208 209" << 1;
        QTest::newRow("face down") << "Keep the aside pile face down" << 1;
    }

    void theBookGivesEachRule()
    {
        QFETCH(const QString, words);
        QFETCH(const int, times);
        QCOMPARE(timesIn(bookletOf(raid(), {.aids = {Aid::Book}}), words), times);
    }

    void oneFlowBringsTheTriggersThatItMayFire()
    {
        const Design design = designFromText(R"(
variables: [{name: morale}, {name: rain}]
triggers: [{name: panic, when: morale = 0, flow: rout}, {name: flood, when: rain = 3, flow: swim}]
flows:
  - {name: fight, steps: [{step: 1, effects: [{add: -1, to: morale}], end: yes}]}
  - {name: rout, steps: [{step: 1, text: They flee., end: yes}]}
  - {name: swim, steps: [{step: 1, text: They swim., end: yes}]}
)");
        QCOMPARE(timesIn(bookletOf(design, {.aids = {Aid::Book}, .flow = {"fight"}}),
                         "As soon as the morale is 0"),
                 1);
        for (const Aid aid : {Aid::Chart, Aid::Book}) {
            const print::Booklet booklet = bookletOf(design, {.aids = {aid}, .flow = {"fight"}});
            QCOMPARE(timesIn(booklet, "They flee"), 1);
            QCOMPARE(timesIn(booklet, "swim"), 0);
        }
    }

    void aCardHasItsOwnBackBehindIt()
    {
        const print::Booklet booklet = bookletOf(raid(), {.aids = {Aid::Cards}});
        const print::Page& faces = booklet.pages.at(0);
        const print::Page& backs = booklet.pages.at(1);
        QVERIFY(!wordsOn(faces).contains("Raven"));
        QVERIFY(!wordsOn(backs).contains("Strength"));
        QVERIFY(placeOf(faces, "Charge").x() < placeOf(faces, "Hold").x());
        QVERIFY(placeOf(backs, "Raven").x() > placeOf(backs, "Owl").x());
    }

    void aGamesPendingChangesAreListedUnlessHidden()
    {
        const Design design = designFromText(R"(
variables: [{name: morale, value: 6}, {name: plot, hidden: yes}]
flows: [{name: fight, steps: [{step: 1, wait: {turns: 1}, end: yes, effects: [
  {add: -2, to: morale, later: yes}, {set: plot, to: 77, later: yes}]}]}]
)");
        ScriptedPlay play(design);
        play.start("fight");
        play.play();
        game::Position position(compile(design), 0);
        position.machine.setState(play.machine().state());
        const PrintSettings settings{.aids = {Aid::Sheets}, .filling = PrintSettings::Filling::Game};
        const print::Booklet booklet =
            print::compose({design, settings, position}).value_or(print::Booklet());
        QCOMPARE(timesIn(booklet, "Morale becomes 4"), 1);
        QCOMPARE(timesIn(booklet, "77"), 0);
    }

    void anOrderedSheetIsATrack()
    {
        const print::Booklet booklet =
            bookletOf(raid(), {.aids = {Aid::Sheets}, .filling = PrintSettings::Filling::Opening});
        QCOMPARE(timesIn(booklet, "1 March 2 Raid 3 Rally"), 1);
    }

    void linksAreAMapAndAList()
    {
        const print::Booklet booklet = bookletOf(raid(), {.aids = {Aid::Sheets}});
        const QList<print::MapDrawing> maps = marksOn<print::MapDrawing>(booklet.pages.front());
        QCOMPARE(maps.size(), 1);
        QCOMPARE(maps.first().map->links.size(), 4);
        QCOMPARE(timesIn(booklet, "Town and Hill 3"), 1);
        QCOMPARE(timesIn(booklet, "Town and Fort"), 0);
        QCOMPARE(timesIn(booklet, "add up “Length”"), 1);
    }
};

CLOCKMAKER_TEST(PrintedIdiomsTest)
#include "printed_idioms_test.moc"
