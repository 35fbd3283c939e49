#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Each of `count` copies of `pattern` has its number, from 1, in place of `#`.
QString numberedCopies(const QString& pattern, int count, const QString& between)
{
    QStringList copies;
    for (int number = 1; number <= count; ++number)
        copies << QString(pattern).replace(u'#', QString::number(number));
    return copies.join(between);
}

Design designWithSteps(const QString& steps, const QString& parts = {})
{
    return designFromText(parts + "\nflows: [{name: main, steps: [" + steps + "]}]");
}

} // namespace

/// Charts whose parts are too large for their pages.
class SmallPagesTest : public QObject {
    Q_OBJECT

private slots:
    void aMapIsKept()
    {
        const Design design = designWithSteps(
            R"(
  {step: 1, kind: check, rows: [{label: Far, when: "distance(roads, T1, T2) > 1"}, {label: Near}], end: yes})",
            "sheets:\n  - {name: towns, records: [" +
                numberedCopies("{name: T#, on map: [50, #00]}", 8, ", ") +
                "]}\n  - {name: roads, kind: links, of: towns, records: [{first: T1, second: T2}]}");
        PrintSettings settings = m_small;
        settings.landscape = true;
        const print::Booklet booklet = bookletOf(design, settings);
        QCOMPARE(layoutFaults(booklet, settings), QString());
        QCOMPARE(std::ranges::count_if(
                     booklet.pages,
                     [](const print::Page& page) { return !marksOn<print::MapDrawing>(page).isEmpty(); }),
                 1);
    }

    void aDividedTableLeadsToItsRest()
    {
        const print::Booklet booklet =
            bookletOf(designWithSteps("{step: 1, kind: roll, dice: d60, rows: [" +
                                      numberedCopies("{faces: #, text: Event #}", 60, ", ") + "], end: yes}"),
                      m_small);
        QCOMPARE(layoutFaults(booklet, m_small), QString());
        QVERIFY(wordsOn(booklet.pages.front()).contains("For the rest of this table"));
        qsizetype parts = 0;
        for (const print::Page& page : booklet.pages)
            parts += marksOn<print::BoxHandle>(page).size();
        QCOMPARE(wordsIn(booklet).count("For the rest of this table"), parts - 1);
        QVERIFY(wordsOn(booklet.pages.back()).contains("Event 60"));
    }

    void aLongCellIsPrintedWhole()
    {
        const print::Booklet booklet =
            bookletOf(designWithSteps(R"({step: 1, text: "It is {omen(d2, d2)}.", end: yes})",
                                      "lookups: [{name: omen, rows: [1, 2], columns: [1, 2], cells: [[" +
                                          numberedCopies("word#", 200, " ") + ", b], [c, last]]}]"),
                      m_small);
        QCOMPARE(layoutFaults(booklet, m_small), QString());
        QVERIFY(wordsIn(booklet).contains("word200"));
        QVERIFY(wordsIn(booklet).contains("last"));
    }

    void everyJumpOfAWideForkHasItsChip()
    {
        const print::Booklet booklet =
            bookletOf(designWithSteps("{step: fork, text: Go, go: [" + numberedCopies("#", 90, ", ") +
                                      "]}, " + numberedCopies("{step: #, text: Thing, end: yes}", 90, ", ")),
                      m_small);
        QCOMPARE(layoutFaults(booklet, m_small), QString());
        const QString words = wordsIn(booklet);
        for (int step = 1; step <= 90; ++step)
            QVERIFY2(words.contains(QRegularExpression(QString(R"(go to %1\b)").arg(step))),
                     qPrintable(QString::number(step)));
    }

    void aFootnoteIsOnThePageOfItsMark()
    {
        QStringList steps{"{step: 0, title: First, text: Begin, paper: {footnote: Small print}, go: 1}"};
        for (int step = 1; step < 30; ++step)
            steps << QString("{step: %1, kind: roll, dice: d2, rows: [{faces: 1, text: Low}, {faces: 2, "
                             "text: High}], go: %2}")
                         .arg(step)
                         .arg(step + 1);
        const print::Booklet booklet =
            bookletOf(designWithSteps(steps.join(", ") + ", {step: 30, text: Done, end: yes}"), m_small);
        QVERIFY(booklet.pages.size() > 1);
        QVERIFY(wordsOn(booklet.pages.front()).contains("First*"));
        QVERIFY(wordsOn(booklet.pages.front()).contains("Small print"));
    }

    void aFormulaThatIsPassedToAFlowIsExplained()
    {
        const print::Booklet booklet = bookletOf(designFromText(R"(
variables: [{name: stands, value: 2}]
formulas: [{name: melee_dice, title: Melee dice, value: stands * 17}]
flows:
  - name: main
    steps:
      - {step: 1, kind: roll, dice: d2, rows: [{faces: 1, effects: [{run: fight, with: {dice: melee_dice}}], go: 2}, {faces: 2, effects: [{run: fight}], end: yes}]}
      - {step: 2, text: Rest, end: yes}
  - name: fight
    parameters: [{name: dice, value: 1}]
    steps: [{step: 1, kind: roll, dice: d6 + dice, rows: [{faces: 4 or less, text: Lost}, {faces: 5+, text: Won}], end: yes}]
)"));
        QVERIFY2(wordsIn(booklet).contains("17"), qPrintable(wordsIn(booklet)));
    }

private:
    PrintSettings m_small{.paper = PrintSettings::Paper::A5, .typeSize = 12};
};

CLOCKMAKER_TEST(SmallPagesTest)
#include "small_pages_test.moc"
