#include "core/edits/excerpt.h"
#include "core/edits/extraction.h"
#include "core/edits/looping.h"
#include "core/edits/renumber.h"
#include "core/steps/loops.h"
#include "editor/design/outline/outline_model.h"
#include "tests/canvas/canvas_driver.h"
#include "tests/support/looping_designs.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"
#include "tests/support/window_driver.h"

#include <QListView>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

constexpr auto threeInARow = R"(
sheets: [{name: men, columns: [{name: hits, type: number, value: 0}], records: [{name: Al}]}]
flows:
  - name: main
    steps:
      - {step: 1, title: Try, kind: check, rows: [{label: Brave, percent: 60, go: 2}, {end: yes}]}
      - {step: 2, text: Two, go: 3}
      - {step: 3, text: Three, end: yes})";

QString labelsOf(const Flow& flow, const QList<StepId>& steps)
{
    QStringList labels;
    for (const StepId step : steps)
        labels << targetLabel(flow, {step});
    return labels.join(u' ');
}

QString bodyOf(const Flow& flow, const QString& each)
{
    return labelsOf(flow, Loops(flow).bodyOf(findStepByLabel(flow, each)->id));
}

/// A point on the first line of a step that has these words.
QPoint pointOfLine(Canvas& canvas, const QString& label, const QString& text)
{
    const Diagram& diagram = canvas.state().diagram();
    const DiagramBox& box = *diagram.boxOf(findStepByLabel(diagram.flow(), label)->id);
    const BoxLine& line = *std::ranges::find(box.content.lines, text, &BoxLine::text);
    const BoxShape::Line& shape = box.shapeOf(line);
    const QPointF point = box.area.topLeft() + QPointF(shape.area.left() + 20, shape.portY);
    return canvas.state().viewport().transform().map(point).toPoint();
}

} // namespace

class CanvasLoopsTest : public QObject {
    Q_OBJECT

private slots:
    void aLoopIsDrawnAndFollowedFromTheKeyboard()
    {
        CanvasDriver user(designFromText("flows: [{name: main}]"));
        user.type("eMen\nsAim\nsFire\n");
        QCOMPARE(bodyOf(user.flow(), "1"), "2 3");
        user.type("o");
        QCOMPARE(user.selected(), "1a");
        user.type("sRest\nxo");
        QCOMPARE(user.jumpsOf("1"), "4");
        QCOMPARE(user.told, "Every row leads somewhere or ends.");

        user.click(user.at("1"));
        user.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(user.selected(), "2");
        user.press(Qt::Key_Up, Qt::ControlModifier);
        user.type("u");
        QCOMPARE(bodyOf(user.flow(), "1"), "");
        user.type("g3\n");
        QCOMPARE(bodyOf(user.flow(), "1"), "3");
        user.click(user.at("1"));
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(user.selected(), "4");
    }

    void anElseIsDraggedFollowedAndCut()
    {
        CanvasDriver user(designFromText(threeInARow));
        user.click(user.at("1a"));
        user.drag(pointOfLine(user.canvas, "1", "if that chance fails"), user.at("3"));
        QCOMPARE(user.step("1").rows[0].otherwise, QList{Jump{{user.step("3").id}}});
        QCOMPARE(user.jumpsOf("1a"), "2");

        user.click(user.at("1a"));
        user.press(Qt::Key_Down);
        user.press(Qt::Key_Down, Qt::ControlModifier);
        QCOMPARE(user.selected(), "3");
        user.click(pointOfLine(user.canvas, "1", "if that chance fails"));
        user.press(Qt::Key_Delete);
        QCOMPARE(user.step("1").rows.size(), 2);
        QVERIFY(user.step("1").rows[0].otherwise.isEmpty());
    }

    void aSharedElseIsDraggedAndCutForAllItsRows()
    {
        CanvasDriver user(designFromText(R"(
flows:
  - name: main
    steps:
      - step: 1
        kind: check
        rows: [{when: d6 = 1, percent: 80, go: 2, else: 3}, {percent: 60, go: 2, else: 3}]
      - {step: 2, text: Two, go: 4}
      - {step: 3, text: Three, end: yes}
      - {step: 4, text: Four, end: yes})"));
        const auto shared = [&user] {
            return pointOfLine(user.canvas, "1", "if one of these chances fails");
        };
        user.drag(shared(), user.at("4"));
        for (const int row : {0, 1})
            QCOMPARE(user.step("1").rows[row].otherwise, QList{Jump{{user.step("4").id}}});
        user.click(shared());
        user.press(Qt::Key_Delete);
        for (const int row : {0, 1})
            QVERIFY(user.step("1").rows.value(row).otherwise.isEmpty());
        QCOMPARE(user.jumpsOf("1b"), "2");
    }

    void stepsArePutInALoopWhichMakesRoomAsItGrowsAndMovesAsOne()
    {
        CanvasDriver user(designFromText(threeInARow));
        user.type("t");
        user.click(user.at("2"));
        user.type("l");
        QCOMPARE(bodyOf(user.flow(), "4"), "2");
        QCOMPARE(user.jumpsOf("1a") + user.jumpsOf("4") + user.jumpsOf("2"), "43");

        user.type("f");
        user.click(user.at("2"));
        user.type("xsMore\nf");
        QCOMPARE(bodyOf(user.flow(), "4"), "2 5");
        const Diagram& diagram = user.canvas.state().diagram();
        const QRectF band = diagram.bands().front().area;
        QVERIFY(diagram.boxOf(user.step("3").id)->area.top() > band.bottom());

        const QPoint grip =
            user.canvas.state().viewport().transform().map(band.topLeft() + QPointF(8, 10)).toPoint();
        const Step outside = user.step("3");
        user.drag(grip, grip + QPoint(300, 0));
        QCOMPARE(diagram.bands().front().area.size(), band.size());
        QVERIFY(diagram.bands().front().area.left() > band.left() + 250);
        QVERIFY(user.step("3") == outside);
    }

    void aNewStepIsNotUnderTheMinimap()
    {
        CanvasDriver user(designFromText(loopingDesign));
        user.type("t0");
        const auto* map = user.canvas.findChild<Minimap*>();
        Viewport& viewport = user.canvas.state().viewport();
        user.canvas.state().select({user.step("20").id});
        viewport.scrollBy(user.at("20") - map->geometry().topLeft() + QPoint(0, 100));
        user.type("sLast\n");
        const DiagramBox& added = *user.canvas.state().selectedBox();
        QCOMPARE(added.content.title, "Last");
        QVERIFY(map->isVisible());
        QVERIFY(!viewport.transform().mapRect(added.area).intersects(map->geometry()));
    }

    void editsKeepALoopWhole()
    {
        const Design design = designFromText(loopingDesign);
        const Flow& flow = design.flows[0];
        const auto idOf = [&flow](const QString& label) { return findStepByLabel(flow, label)->id; };
        QCOMPARE(labelsOf(flow, readingOrder(flow)), "1 2 3 5 7 8 9 4 10 6 11 12 13 14 15 16 17 18 19 20");

        const Result<Extraction> loop = extractFlow(design, flow.id, {idOf("11")});
        QVERIFY(loop);
        QCOMPARE(bodyOf(loop->design.flows.last(), "11"), "12 13 14 15 16 17");
        QCOMPARE(findStep(loop->design, flow.id, loop->caller)->kind(), kindOf<SayRule>);

        const Result<Extraction> part = extractFlow(design, flow.id, {idOf("7"), idOf("8"), idOf("9")});
        QVERIFY(part);
        QCOMPARE(part->design.flows.last().subject.sheet.text, "diplomats");
        QVERIFY(extractFlow(design, flow.id, {idOf("13"), idOf("14")})
                    .error()
                    .message.contains("entered at both"));

        Design reading = design;
        findStep(reading, flow.id, idOf("8"))->text = {"He speaks for {nation}."};
        QVERIFY(
            extractFlow(reading, flow.id, {idOf("8")}).error().message.contains("from outside their loop"));

        findStep(reading, flow.id, idOf("6"))->text = {"War on {other}."};
        QVERIFY(extractFlow(reading, flow.id, {idOf("6")}));

        Design looped = design;
        QVERIFY(putInLoop(looped, flow.id, {idOf("3")}).error().message.contains("one way out"));
        QVERIFY(looped == design);
        QVERIFY(putInLoop(looped, flow.id, {idOf("3"), idOf("5"), idOf("10")}));
        QCOMPARE(bodyOf(looped.flows[0], "21"), "3 5 7 8 9 10 22");
    }

    void pastedStepsBringTheirLookupsAndWhatHeadsThem()
    {
        const Design design = designFromText(R"(
lists: [{name: odds, names: [even, likely]}, {name: moods, names: [calm]}]
lookups: [{name: target, rows: [even, likely], cells: [50, 75]}, {name: unread, rows: [1], cells: [1]}]
flows: [{name: main, steps: [{step: 1, text: "Roll under {target(even)}.", end: yes}]}])");
        const Flow& flow = design.flows[0];
        Design other = designFromText("flows: [{name: other}]");
        pasteExcerpt(other, other.flows[0].id, excerptOf(design, flow.id, {{flow.start}}), {});
        QCOMPARE(other.lookups.size(), 1);
        QCOMPARE(other.lists.size(), 1);
        QCOMPARE(other.lookups[0].name + u' ' + other.lists[0].name, "target odds");
    }

    void theListShowsWhichFlowRunsWhich()
    {
        Document document(designFromText(loopingDesign));
        OutlineModel model(document);
        const auto tree = [&model] {
            QStringList lines;
            for (int row = 1; model.entry(model.index(row)).part.flow; ++row) {
                const OutlineEntry& entry = model.entry(model.index(row));
                lines << QString(entry.depth, u'>') + entry.title + (entry.isRepeat ? "*" : "");
            }
            return lines.join(u' ');
        };
        QCOMPARE(tree(), "Negotiations >War >>Casualties >>>War* Uprising >War*");
        const QModelIndex uprising = model.indexOf({.flow = document.design().flows[3].id});
        QCOMPARE(model.entry(uprising).toolTip, "Uprising\nRun by the trigger “Revolt”");
        model.move(uprising, -1);
        QCOMPARE(tree(), "Uprising >War >>Casualties >>>War* Negotiations >War*");
        document.edit("Edit", [](Design& design) { design.flows[0].steps[0].effects.clear(); });
        QCOMPARE(tree(), "Uprising Negotiations >War >>Casualties >>>War*");
    }

    void aRowIsDraggedOnToAFlowWhichIsSteppedIntoAndBack()
    {
        WindowDriver user(designFromText(QString(threeInARow) +
                                         "\n  - {name: morale, steps: [{step: 1, text: Test., end: yes}]}"));
        Canvas& canvas = *user.find<Canvas>();
        auto* list = user.find<QListView>("Parts of the design");
        const QPoint morale =
            list->viewport()->mapToGlobal(list->visualRect(list->model()->index(2, 0)).center());
        user.drag(&canvas, pointOfLine(canvas, "1", "Brave"), canvas.mapFromGlobal(morale));
        QCOMPARE(user.design().flows[0].steps.size(), 3);
        QCOMPARE(user.design().flows[0].steps[0].rows[0].effects, QList{Effect{RunFlow{.flow = {"morale"}}}});

        const auto shown = [&user] { return user.document().flow()->name; };
        user.press("Ctrl+Right");
        QCOMPARE(shown(), "morale");
        user.press("Ctrl+Left");
        QCOMPARE(shown(), "main");
        QCOMPARE(user.document().selection().row, user.design().flows[0].steps[0].rows[0].id);
        QVERIFY(!user.shows("Back to"));

        const DiagramBox& box = *canvas.state().selectedBox();
        const QPointF tag = box.area.topLeft() + box.shape.tags.front().area.center();
        user.doubleClick(&canvas, canvas.state().viewport().transform().map(tag).toPoint());
        QCOMPARE(shown(), "morale");
        user.screenshot("stepped-in");
        user.click("Back to Main, step 1");
        QCOMPARE(shown(), "main");
    }

    void theOutlineTakesAnElse()
    {
        WindowDriver user(designFromText(threeInARow));
        user.press("Alt+2");
        const Step step = user.design().flows[0].steps[0];
        user.document().reveal({user.design().flows[0].id, step.id, step.rows[0].id});
        user.press("Return");
        user.fill("Or else go to", "3\n");
        const Flow& flow = user.design().flows[0];
        QCOMPARE(flow.steps[0].rows[0].otherwise, QList{Jump{{flow.steps[2].id}}});
    }

    void mapsLookupsAndTriggersAreAddedAndFound()
    {
        WindowDriver user(designFromText(threeInARow));
        for (const auto& [command, title] :
             {std::pair("Add a map", "Roads"), std::pair("Add a look-up", "Fate"),
              std::pair("Add a trigger", "Rout")}) {
            user.press("Ctrl+K");
            user.type(QString(command) + u'\n');
            user.type(QString(title) + u'\n');
        }
        const Design design = user.design();
        for (const Item* part : QList<const Item*>{findByName(design.sheets, "roads"), &design.lookups.at(0),
                                                   &design.triggers.at(0)}) {
            for (const char* keys : {"Ctrl+K", "Ctrl+F"}) {
                user.document().reveal({design.flows[0].id});
                user.press(keys);
                user.type(part->name + u'\n');
                QCOMPARE(user.document().selection().item, part->id);
            }
            user.press("Escape");
        }
    }

    void aTidyChartOfLoopsIsShownInTheWindow()
    {
        WindowDriver user(designFromText(loopingDesign));
        user.click("Tidy up");
        Canvas& canvas = *user.find<Canvas>();
        QCOMPARE(canvas.state().diagram().bands().size(), 4);
        user.screenshot("loops");
        user.press("Alt+2");
        user.screenshot("loops-outline");
        user.press("F5");
        user.screenshot("loops-play");
    }
};

CLOCKMAKER_TEST(CanvasLoopsTest)
#include "loops_test.moc"
