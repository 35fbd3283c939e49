#include "core/compile/compiler.h"
#include "core/model/lookup.h"
#include "core/render/print/sheets/working_values.h"
#include "tests/print/printed.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

class WorkingValuesTest : public QObject {
    Q_OBJECT

    using Aid = PrintSettings::Aid;

    /// The steps are those of a flow that the player may run at any time. Its step 9 reads the luck.
    static Design withSteps(const QString& steps, const QString& otherText = "Rest.")
    {
        return designFromText(QString(R"(
variables: [{name: luck}]
sheets: [{name: men, columns: [{name: called, type: yes/no}, {name: score}], records: [{name: Ames}]}]
actions: [{name: fight, flow: fight}]
flows:
  - {name: rest, steps: [{step: 1, text: "%2", end: yes}]}
  - name: fight
    steps: [%1, {step: 9, kind: check, rows: [{when: luck > 3, text: Win.}, {text: Lose.}], end: yes}]
)")
                                  .arg(steps, otherText));
    }

    static QStringList namesFoundIn(const Design& design)
    {
        const QHash<ItemId, FlowId> found = print::workingValuesOf(*compile(design));
        QList<Variable> values = design.variables;
        for (const Sheet& sheet : design.sheets)
            values += sheet.columns;
        QStringList names;
        for (const Variable& value : std::as_const(values)) {
            if (found.contains(value.id))
                names << value.name;
        }
        return names;
    }

private slots:
    void onlyScratchIsFound_data()
    {
        QTest::addColumn<QString>("steps");
        QTest::addColumn<QString>("found");
        const QString roll = "effects: [{set: luck, to: d6}]";
        const QString test =
            "{step: 2, kind: check, rows: [{when: luck > 3, text: Win.}, {text: Lose.}], go: 3}, ";
        const QString clear = "{step: 3, effects: [{set: luck, to: 0}], go: 9}";
        QTest::newRow("reset") << "{step: 1, " + roll + ", go: 2}, " + test + clear << "luck";
        QTest::newRow("left for the player") << "{step: 1, " + roll + ", go: 9}" << "";
        QTest::newRow("a tally") << "{step: 1, effects: [{add: d6, to: luck}], go: 2}, " + test + clear << "";
        QTest::newRow("kept through a wait")
            << "{step: 1, " + roll + ", wait: {turns: 1}, go: 2}, " + test + clear << "";
        QTest::newRow("shown for a later phase")
            << "{step: 1, effects: [{set: score, to: d6, for each: men}], go: 2}, "
               "{step: 2, kind: each, among: men, as: man, do: 3, go: 9}, {step: 3, text: 'Move "
               "{man.score}.', end: yes}"
            << "";

        const QString call =
            "{step: 1, kind: pick, among: men, rows: [{effects: [{set: called, to: yes}]}], go: 2}, ";
        const QString loop =
            "{step: 2, kind: each, among: men, where: called, do: 3, go: 9%1}, {step: 3, end: yes%2}";
        const QString reset = ", effects: [{set: called, to: no}]";
        QTest::newRow("reset by its loop") << call + loop.arg("", reset) << "called";
        QTest::newRow("never reset") << call + loop.arg("", "") << "";
        QTest::newRow("reset for some") << call + loop.arg(", up to: 1", reset) << "";
        QTest::newRow("may end before its loop")
            << QString(call).replace("go: 2", "go: [{to: 2, when: d6 > 1}]") + loop.arg("", reset) << "";
        QTest::newRow("reset only sometimes")
            << call + loop.arg(", effects: [{set: score, to: d6, for each: men, where: called}]",
                               ", effects: [{set: called, to: no, when: score > 0}]")
            << "";
    }

    void onlyScratchIsFound()
    {
        QFETCH(const QString, steps);
        QFETCH(const QString, found);
        const Design design = withSteps(steps);
        QVERIFY(!hasErrors(compile(design)->problems));
        QCOMPARE(namesFoundIn(design).join(u' '), found);
    }

    void whatAnotherFlowReadsIsKept()
    {
        QCOMPARE(
            namesFoundIn(withSteps("{step: 1, effects: [{set: luck, to: d6}, {set: luck, to: 0}], go: 9}",
                                   "It was {luck}.")),
            QStringList());
    }

    void scratchIsPrintedOnlyWithTheBookkeeping()
    {
        const Design design = exampleDesign("six-nations");
        const QStringList found = namesFoundIn(design);
        for (const char* name : {"active", "opposed"})
            QVERIFY2(found.contains(name), name);
        const print::Booklet sheets = bookletOf(design, {.aids = {Aid::Sheets}});
        const QString remarks = sheets.remarks.join(u' ');
        QVERIFY2(remarks.contains("Active, Opposed") && !remarks.contains("Score"), qPrintable(remarks));
        const QString brief = wordsIn(sheets);
        QVERIFY(brief.contains("Turn of arrival") && !brief.contains("Opposed") && !brief.contains("Score"));
        QVERIFY(wordsIn(bookletOf(design, {.aids = {Aid::Sheets}, .bookkeeping = true})).contains("Opposed"));
    }

    void whatOnlyDrawsTheDashboardStaysOffOneFlowsSheets()
    {
        const QString words = wordsIn(
            bookletOf(exampleDesign("six-nations"), {.aids = {Aid::Sheets}, .flow = {"negotiations"}}));
        QVERIFY(words.contains("Played by you") && !words.contains("Across the map") &&
                !words.contains("#1d5ba6"));
    }

    void theDesignerCanLeaveAValueOut()
    {
        Design design = designFromText("variables: [{name: fuel}, {name: water}]\n"
                                       "sheets: [{name: crew, columns: [{name: pay}, {name: rum}]}]\n");
        design.variables[0].paper = Paper{.isLeftOut = true};
        design.sheets[0].columns[1].paper = Paper{.isLeftOut = true};
        const QString words = wordsIn(bookletOf(design, {.aids = {Aid::Sheets}}));
        QVERIFY(words.contains("Water") && words.contains("Pay"));
        QVERIFY(!words.contains("Fuel") && !words.contains("Rum"));
    }
};

CLOCKMAKER_TEST(WorkingValuesTest)
#include "working_values_test.moc"
