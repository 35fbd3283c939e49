#include "core/edits/rename.h"
#include "core/formats/text_form/text_form.h"
#include "tests/support/results.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto fateChart = R"yaml(
lists:
  - {name: odds, names: [unlikely, even, likely]}
  - {name: hopes, names: [likely, even, unlikely]}
  - {name: results, names: [miss, near miss, hit]}
variables: [{name: chaos, value: 5}, {name: hope, type: hopes, value: likely}, {name: got}]
sheets: [{name: guns, records: [{name: Mortar}, {name: Long Tom}]}]
lookups:
  - name: target
    rows: [unlikely, even, likely]
    columns: [1-3, 4-6, 7+]
    cells: [[10, 25, 50], [25, 50, 75], [50, 75, 90]]
  - {name: fall, rows: [2 or less, "3,5", 4, 6+], cells: [miss, near miss, none, hit]}
  - {name: sound, rows: [Mortar, Long Tom], columns: [no, yes], cells: [[A thud, A cough], [A crash, A roar]]}
flows:
  - name: ask
    steps: [{step: 1, effects: [{set: got, to: "target(even, chaos)"}], end: yes}]
  - name: fire
    steps: [{step: 1, text: "{fall(chaos)}", end: yes}]
)yaml";

/// An axis of ranges with perhaps a gap, and the index of the range that holds each number from -1 to 12.
struct RandomAxis {
    QList<Literal> headings;
    QMap<int, qsizetype> indices;
};

RandomAxis randomAxis(QRandomGenerator& random)
{
    RandomAxis axis;
    for (int low = random.bounded(3); low < 10;) {
        const int high = low + random.bounded(3);
        const bool isOpen = high >= 9 && random.bounded(2) == 0;
        for (int number = low; number <= (isOpen ? 12 : high); ++number)
            axis.indices.insert(number, axis.headings.size());
        axis.headings << Literal{isOpen ? QString("%1+").arg(low) : QString("%1 to %2").arg(low).arg(high)};
        low = high + 1 + (random.bounded(6) == 0 ? 1 : 0);
    }
    return axis;
}

} // namespace

class LookupsTest : public QObject {
    Q_OBJECT

private slots:
    void isReadLikeAFormula_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("target(even, chaos)") << "50";
        QTest::newRow("target(likely, 700) + target(unlikely, 1)") << "100";
        QTest::newRow("target(hope, chaos)") << "75";
        QTest::newRow("fall(-40)") << "miss";
        QTest::newRow("fall(chaos)") << "near miss";
        QTest::newRow("fall(6) > miss") << "yes";
        QTest::newRow(R"(sound("Long Tom", chaos > 3) = "A roar")") << "yes";
    }

    void isReadLikeAFormula()
    {
        QFETCH(QString, expected);
        ScriptedPlay play(designFromText(fateChart));
        QCOMPARE(play.problems(), "");
        QCOMPARE(play.value(QTest::currentDataTag()), expected);
    }

    void agreesWithReadingTheChartByEye()
    {
        QRandomGenerator random(15);
        Design design = designFromText(R"yaml(
variables: [{name: down}, {name: across}, {name: got}]
lookups: [{name: chart}]
flows: [{name: read, steps: [{step: 1, effects: [{set: got, to: "chart(down, across)"}], end: yes}]}]
)yaml");
        int gaps = 0;
        for (int trial = 0; trial < 12; ++trial) {
            const RandomAxis rows = randomAxis(random);
            const RandomAxis columns = randomAxis(random);
            LookupTable& chart = design.lookups.first();
            chart.rows = rows.headings;
            chart.columns = columns.headings;
            chart.cells =
                QList<QList<Literal>>(rows.headings.size(), QList<Literal>(columns.headings.size()));
            for (QList<Literal>& row : chart.cells) {
                for (Literal& cell : row)
                    cell.text = QString::number(random.bounded(-50, 50));
            }
            ScriptedPlay play(design);
            for (int cell = 0; cell < 14 * 14; ++cell) {
                const int down = (cell / 14) - 1;
                const int across = (cell % 14) - 1;
                play.machine().setState(play.compiled().program.initial);
                play.set("down", QString::number(down));
                play.set("across", QString::number(across));
                play.start("read");
                play.play();
                const bool isCovered = rows.indices.contains(down) && columns.indices.contains(across);
                gaps += isCovered ? 0 : 1;
                QCOMPARE(play.faults().isEmpty(), isCovered);
                if (isCovered)
                    QCOMPARE(play.value("got"),
                             chart.cells[rows.indices[down]][columns.indices[across]].text);
            }
        }
        QVERIFY(gaps > 0);
    }

    void aValueWithNoEntryPausesOnlyItsTrail()
    {
        ScriptedPlay play(designFromText(QString(fateChart).replace("none", "''")));
        play.set("chaos", "0");
        play.start("ask");
        play.play();
        QCOMPARE(play.faults().trimmed(), "Ask, step 1: The look-up “Target” has nothing for 0.");
        play.set("chaos", "4");
        play.start("fire");
        play.start("ask");
        play.play();
        QVERIFY(play.faults().contains("Fire, step 1: The look-up “Fall” has nothing for 4."));
        QCOMPARE(play.value("got"), "50");
    }

    void namesItsOwnFaults_data()
    {
        QTest::addColumn<QString>("expected");
        QTest::newRow("rows: [1-3, 6+], cells: [1, 2]") << "No row covers 4–5.";
        QTest::newRow("rows: [1], columns: [1-4, 4+], cells: [[1, 2]]") << "More than one column covers 4.";
        QTest::newRow("rows: [low, high], cells: [1, 2]") << "No row covers middling.";
        QTest::newRow("rows: [low, midling, high], cells: [1, 2, 3]") << "“midling” is not one of Ranks.";
        QTest::newRow("rows: [1, 2, 3], cells: [1, 2, 3o]") << "“3o” is not a number.";
        QTest::newRow("rows: [wet, dry], cells: [1, 2]") << "“wet” is neither a range of numbers nor a name";
        QTest::newRow("rows: [1, 2+], columns: [no, yes], cells: [[1, 2], [3]]")
            << "The cell for 2+ and yes is empty.";
        QTest::newRow("rows: [1], cells: [1, 2]") << "more cells than its headings";
    }

    void namesItsOwnFaults()
    {
        QFETCH(QString, expected);
        const ScriptedPlay play(
            designFromText(QString("lists: [{name: ranks, names: [low, middling, high]}]\n"
                                   "lookups: [{name: chart, %1}]")
                               .arg(QTest::currentDataTag())));
        QVERIFY2(play.problems().contains(expected), qPrintable(play.problems()));
    }

    void followsRenames()
    {
        Design design = designFromText(fateChart);
        const auto rename = [&design](const Referent& what, const QString& name) {
            const Result<Design> result = renamed(*compile(design), what, name);
            QCOMPARE(errorOf(result), "");
            design = *result;
        };
        rename({.item = design.lookups[0].id}, "fate");
        rename({.item = design.lists[2].id, .member = "near miss"}, "graze");
        rename({.item = design.sheets[0].records[1].id}, "Big Bertha");
        ScriptedPlay play(design);
        QCOMPARE(play.problems(), "");
        QVERIFY(writeDesign(design).contains("fate(even, chaos)"));
        QCOMPARE(play.value("fall(3)"), "graze");
        QCOMPARE(design.lookups[2].rows[1].text, "Big Bertha");
    }

    void oneAxisIsWrittenAsAFlatList()
    {
        QVERIFY(writeDesign(designFromText(fateChart)).contains(R"(cells: [miss, near miss, none, hit])"));
    }
};

CLOCKMAKER_TEST(LookupsTest)
#include "lookups_test.moc"
