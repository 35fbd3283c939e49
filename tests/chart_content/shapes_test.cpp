#include "core/model/lookup.h"
#include "tests/chart_content/chart_outline.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

using print::ChartBox;
using print::ChartContent;
using Shape = ChartBox::Shape;

constexpr auto declarations = R"(
settings: [{name: option, type: yes/no}]
variables:
  - {name: loaded, type: yes/no}
  - {name: shaken, type: yes/no}
  - {name: level, value: 0}
  - {name: rounds, value: 0}
sheets: [{name: units, columns: [{name: hits}], records: [{name: Guards}, {name: Hussars}]}]
)";

Design designOfFlows(const QString& flows)
{
    return designFromText(declarations + ("flows:\n" + flows));
}

Design designOfSteps(const QString& steps)
{
    return designOfFlows("  - {name: main, steps: [" + steps + "]}");
}

QString wordsOf(const ChartBox& box)
{
    QString words = withoutStyle(box.title.text + box.lead.text + box.foot.text);
    for (const print::ChartLine& line : box.lines)
        words += withoutStyle(line.when.text + line.result.text);
    return words;
}

QList<ChartBox> boxesOf(const ChartContent& content, Shape shape)
{
    QList<ChartBox> found;
    std::ranges::copy_if(content.boxes, std::back_inserter(found),
                         [shape](const ChartBox& box) { return box.shape == shape; });
    return found;
}

ChartBox boxSaying(const ChartContent& content, const QString& words)
{
    const auto found = std::ranges::find_if(
        content.boxes, [&words](const ChartBox& box) { return wordsOf(box).contains(words); });
    return found == content.boxes.end() ? ChartBox{.shape = Shape::Map} : *found;
}

/// Empty if there is no such exit.
QString wordsBeyond(const ChartContent& content, const QList<print::ChartExit>& exits, qsizetype index = 0)
{
    return index < exits.size() ? wordsOf(content.boxes.at(static_cast<std::size_t>(exits[index].to)))
                                : QString();
}

} // namespace

class ShapesTest : public QObject {
    Q_OBJECT

private slots:
    void aQuestionKeepsItsSense_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("first");
        QTest::addColumn<bool>("keepsTitle");
        QTest::addColumn<QString>("yes");
        QTest::newRow("plain") << "Loaded?" << "when: loaded" << true << "Alpha";
        QTest::newRow("denied") << "Is he loaded?" << "when: not loaded" << true << "Beta";
        QTest::newRow("labelled no") << "Ready?" << R"(label: "No", when: rounds = 0)" << true << "Beta";
        QTest::newRow("short answer") << "Ready?" << "label: He is not, when: rounds = 0" << true << "Beta";
        QTest::newRow("the opposite") << "Any rounds left?" << "when: rounds = 0" << false << "Alpha";
        QTest::newRow("a denial in the title")
            << "Not yet ready or loaded?" << "when: loaded" << false << "Alpha";
        QTest::newRow("no question") << "Firing" << "when: loaded" << false << "Alpha";
    }

    void aQuestionKeepsItsSense()
    {
        QFETCH(QString, title);
        QFETCH(QString, first);
        QFETCH(bool, keepsTitle);
        QFETCH(QString, yes);
        const ChartContent content = contentOf(designOfSteps(
            QString(
                R"({step: 1, title: "%1", kind: check, rows: [{%2, text: Alpha}, {text: Beta}], end: yes})")
                .arg(title, first)));
        const ChartBox question = boxesOf(content, Shape::Question).value(0);
        QVERIFY2(wordsBeyond(content, question.exits).contains(yes), qPrintable(outlineOf(content)));
        QCOMPARE(withoutStyle(question.title.text) == title, keepsTitle);
        QCOMPARE(content.boxes.front().shape, Shape::Start);
    }

    void aFirstRowThatAnswersSplitsOffAList()
    {
        const ChartContent content = contentOf(designOfSteps(R"(
            {step: 1, title: "Loaded?", kind: check, end: yes, rows: [{label: "No", when: not loaded, text: Reload},
              {when: shaken, text: Fire wide}, {when: level > 2, text: Fire high}, {text: Hold}]})"));
        const ChartBox question = boxesOf(content, Shape::Question).value(0);
        QVERIFY(wordsBeyond(content, question.exits, 0).contains("Fire high"));
        QVERIFY(wordsBeyond(content, question.exits, 1).contains("Reload"));
        QCOMPARE(boxSaying(content, "Fire high").lines.size(), 3);
    }

    void chancesMakeATableOnlyIfAFailureEndsTheReading()
    {
        const QString step = R"({step: 1, title: "War?", kind: check, end: yes, rows: [
            {when: level = 4, percent: 10, text: March}, {when: %1, percent: 40, text: March}, {}]})";
        const ChartContent exclusive = contentOf(designOfSteps(step.arg("level = 5")));
        const ChartBox table = boxesOf(exclusive, Shape::Table).value(0);
        QCOMPARE(withoutStyle(table.badge.text), "D100");
        QCOMPARE(withoutStyle(table.lines.value(1).result.text), "40%");
        QVERIFY(wordsBeyond(exclusive, table.exits).contains("March"));
        QCOMPARE(boxesOf(exclusive, Shape::Nothing).size(), 1);

        const ChartContent overlapping = contentOf(designOfSteps(step.arg("shaken")));
        QVERIFY(boxesOf(overlapping, Shape::Table).value(0).exits.isEmpty());
        QVERIFY(wordsOf(boxSaying(overlapping, "March")).contains("40%"));
    }

    void aJumpEntersAtItsLineOrTheNextThatIsOn()
    {
        const ChartContent content = contentOf(designOfSteps(R"(
            {step: 1, text: Begin, go: 2b},
            {step: 2, kind: check, end: yes, rows: [{when: loaded, text: Fire}, {when: option, text: Dither},
              {when: shaken, text: Run}, {text: Stand}]})"));
        const print::ChartLine line =
            boxSaying(content, "Run").lines.value(boxSaying(content, "Begin").exits.value(0).line);
        QVERIFY(withoutStyle(line.result.text).contains("Run"));
        QCOMPARE(line.marker, "c");
        QVERIFY(!outlineOf(content).contains("Dither"));
    }

    void whatRowsShareIsOnTheBox()
    {
        const ChartContent content = contentOf(designOfSteps(R"(
            {step: 1, kind: roll, dice: d3, wait: {turns: 3}, go: 2,
              rows: [{faces: 1, text: Left}, {faces: 2, text: Centre}, {faces: 3, text: Right}]},
            {step: 2, text: Fight, end: yes})"));
        const ChartBox table = boxSaying(content, "Centre");
        QVERIFY(wordsBeyond(content, table.exits).contains("Fight"));
        QVERIFY(withoutStyle(table.foot.text).contains("3 turns"));
        QCOMPARE(outlineOf(content).count("3 turns"), 1);
        QVERIFY(table.lines.value(0).exits.isEmpty());
    }

    void aConditionalJumpHasALineAndABrokenOneIsSaid()
    {
        const ChartContent content = contentOf(designOfSteps(R"(
            {step: 1, kind: roll, dice: d2, rows: [{faces: 1, text: Left, go: [2, {to: 3, when: shaken}]}, {faces: 2, go: 9}]},
            {step: 2, text: Fight, end: yes}, {step: 3, text: Flee, end: yes})"));
        const QList<print::ChartLine> lines = boxSaying(content, "Left").lines;
        QCOMPARE(lines.size(), 3);
        QVERIFY(lines[1].continues);
        QVERIFY(wordsBeyond(content, lines[1].exits).contains("Flee"));
        QVERIFY(withoutStyle(lines[2].result.text).contains("9, which is missing"));
    }

    void aLoopOfOnlyALoopIsOneBand()
    {
        const ChartContent content = contentOf(designOfSteps(R"(
            {step: 1, kind: each, among: units, do: 2, go: 4}, {step: 2, kind: each, times: 3, do: 3, end: yes},
            {step: 3, text: Fire, end: yes}, {step: 4, text: Rest, end: yes})"));
        QCOMPARE(boxesOf(content, Shape::Band).size(), 1);
        QVERIFY(wordsOf(content.boxes.front()).contains("3"));
        QCOMPARE(boxSaying(content, "Fire").parent, 0);
        QVERIFY(wordsBeyond(content, content.boxes.front().exits).contains("Rest"));
    }

    void aFlowOfWordsIsFoldedIn()
    {
        const ChartContent content = contentOf(designOfFlows(R"(
  - {name: main, steps: [{step: 1, text: Halt., effects: [{run: other}], end: yes}]}
  - {name: other, steps: [{step: 1, text: Take one off., end: yes}]})"));
        QCOMPARE(content.boxes.size(), 1U);
        QVERIFY(wordsOf(content.boxes.front()).contains("Take one off"));
    }

    void aSmallFlowIsDrawnInPlaceOnlyIfItsCallsGoOnAlike()
    {
        const QString flows = R"(
  - {name: main, steps: [{step: 1, kind: roll, dice: d3, rows: [{faces: 1, effects: [{run: damage}], go: 2},
      {faces: 2, effects: [{run: damage%1}], %2}, {faces: 3, text: Miss, end: yes}]}, {step: 2, text: Reload, end: yes}]}
  - {name: damage, steps: [{step: 1, kind: roll, dice: d2, rows: [{faces: 1, text: Holes}, {faces: 2, text: Smoke}], end: yes}]})";
        const ChartContent inPlace = contentOf(designOfFlows(flows.arg("", "go: 2")));
        QVERIFY(boxesOf(inPlace, Shape::Section).isEmpty());
        QVERIFY(wordsBeyond(inPlace, boxSaying(inPlace, "Miss").lines.value(1).exits).contains("Holes"));
        QVERIFY(wordsBeyond(inPlace, boxSaying(inPlace, "Holes").exits).contains("Reload"));
        QVERIFY(boxSaying(inPlace, "Holes").number.isEmpty());

        for (const QString& apart : {flows.arg("", "end: yes"), flows.arg(", times: 2", "go: 2"),
                                     flows.arg(", alongside: yes", "go: 2")}) {
            const ChartContent content = contentOf(designOfFlows(apart));
            const StyledText result = boxSaying(content, "Miss").lines.value(0).result.text;
            QVERIFY(std::ranges::count(result, boxesOf(content, Shape::Section).value(1).flow,
                                       &StyledSpan::cites) == 1);
            QVERIFY(boxSaying(content, "Holes").exits.isEmpty());
        }
    }

    void aTableAndTheTestOfItsOutcomeAreOne()
    {
        const ChartContent content = contentOf(designOfFlows(R"(
  - {name: main, steps: [{step: 1, kind: check, effects: [{run: duel}], rows: [{when: outcome = "win", go: 2}, {text: Limp home, end: yes}]},
      {step: 2, text: Feast, end: yes}]}
  - {name: duel, steps: [{step: 1, kind: roll, dice: d6, rows: [{faces: 1-4, outcomes: [loss]}, {faces: 5-6, outcomes: [win]}], end: yes}]})"));
        const ChartBox table = boxSaying(content, "Limp home");
        QCOMPARE(withoutStyle(table.badge.text), "D6");
        QVERIFY(withoutStyle(table.lines.value(0).result.text).contains("Limp home"));
        QVERIFY(wordsBeyond(content, table.lines.value(1).exits).contains("Feast"));
        QCOMPARE(content.boxes.size(), 2U);
    }

    void aLastCallToItselfIsAnArrowBack()
    {
        const ChartContent content =
            contentOf(designOfSteps("{step: 1, kind: roll, dice: d2, rows: [{faces: 1, text: Hit}, {faces: "
                                    "2, effects: [{run: main}]}], end: yes}"));
        QVERIFY(wordsBeyond(content, boxSaying(content, "Hit").lines.value(1).exits).contains("Hit"));
        QCOMPARE(boxesOf(content, Shape::Start).size(), 1);
    }

    void arrowsPassThroughWhatIsLeftOut()
    {
        Design design = designOfFlows(R"(
  - {name: main, steps: [{step: 1, text: Begin, go: 2}, {step: 2, text: Tally, effects: [{run: other}], go: 3}, {step: 3, text: Finish, end: yes}]}
  - {name: other, steps: [{step: 1, kind: roll, dice: d2, rows: [{faces: 1, text: Odd}, {faces: 2, text: Even}], end: yes}]})");
        design.flows.first().steps[1].paper = Paper{.isLeftOut = true};
        const ChartContent content = contentOf(design);
        QCOMPARE(content.boxes.size(), 2U);
        QVERIFY(wordsBeyond(content, content.boxes.front().exits).contains("Finish"));
    }

    void aChartOfOneFlowHasOnlyTheTriggersThatItCanFire()
    {
        const ChartContent content = contentOf(designOfFlows(R"(
  - {name: main, steps: [{step: 1, kind: check, end: yes, rows: [{when: shaken, effects: [{add: 1, to: level}]}, {text: Wait}]}]}
  - {name: flood, steps: [{step: 1, text: Swim, end: yes}]}
  - {name: panic, steps: [{step: 1, text: Scatter, end: yes}]}
triggers: [{name: high, when: level > 3, flow: flood}, {name: scared, when: shaken, flow: panic}])"),
                                               {.flow = {"main"}});
        QVERIFY(wordsOf(boxesOf(content, Shape::Section).value(0)).contains("as soon as"));
        QVERIFY(outlineOf(content).contains("Swim"));
        QVERIFY(!outlineOf(content).contains("Scatter"));
    }

    void referenceMatterIsOnlyWhatTheRulesRead()
    {
        QCOMPARE(boxSaying(contentOf(exampleDesign("oracle")), "Near certain").columns.size(), 3);
        QVERIFY(
            !outlineOf(contentOf(exampleDesign("oracle"), {.flow = {"end-scene"}})).contains("Near certain"));
        QCOMPARE(boxesOf(contentOf(exampleDesign("insurgents")), Shape::Map).size(), 1);
    }

    void pageItemsAndPlacesReachTheirChart()
    {
        Design design = designOfSteps("{step: 1, text: Halt, end: yes}");
        const BoxPlace onFlow{.chart = {"main"}, .area = {10, 10, 300, 200}};
        const BoxPlace onWhole{.area = {50, 50, 300, 200}};
        design.flows.first().steps.first().paper = Paper{.places = {onFlow, onWhole}};
        design.paper = Paper{.items = {{design.newId<ItemId>(), PageItem::Kind::Note, {"Play fair"}},
                                       {design.newId<ItemId>(), PageItem::Kind::Key, {"Red\nBlue"}}}};
        const ChartContent whole = contentOf(design);
        QCOMPARE(whole.boxes.front().lines.size(), 2);
        QCOMPARE(wordsOf(whole.boxes.back()), "Play fair");
        QVERIFY(boxSaying(whole, "Halt").places == QList{onWhole});
        const ChartContent one = contentOf(design, {.flow = {"main"}});
        QCOMPARE(one.boxes.size(), 1U);
        QVERIFY(one.boxes.front().places == QList{onFlow});
    }
};

CLOCKMAKER_TEST(ShapesTest)
#include "shapes_test.moc"
