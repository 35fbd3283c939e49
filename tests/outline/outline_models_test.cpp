#include "core/formats/text_form/examples.h"
#include "core/model/edits.h"
#include "core/steps/step_kind.h"
#include "editor/design/outline/flow_text_model.h"
#include "editor/design/outline/outline_model.h"
#include "editor/document/document.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QAbstractItemModelTester>

using namespace clockmaker;
using namespace clockmaker::testing;

class OutlineModelsTest : public QObject {
    Q_OBJECT

    static QStringList linesOf(const QAbstractItemModel& model, int role = Qt::AccessibleTextRole)
    {
        QStringList lines;
        for (int row = 0; row < model.rowCount(); ++row)
            lines << model.index(row, 0).data(role).toString();
        return lines;
    }

private slots:
    void anArticleGivesTheRulesAndFollowsEdits()
    {
        Design design = designFromText(R"(
flows:
  - name: a
    steps:
      - {step: 1, title: Fire, kind: roll, dice: d6, modifiers: [{label: Cover, amount: -1}], off table: end row,
         rows: [{faces: 1-3, label: Miss}, {faces: 4-6, label: Hit, end: yes}], wait: {turns: 2}, go: 1})");
        FlowTextModel model;
        const QAbstractItemModelTester tester(&model);
        model.follow(design, design.flows[0].id);
        QCOMPARE(linesOf(model),
                 (QStringList{"1 Fire start here",
                              "Roll D6. A total beyond the table takes the nearest row. • Cover: −1",
                              "1–3 Miss.", "4–6 Hit. End.", "Then Wait 2 turns, then go to 1."}));
        design.flows[0].steps[0].label = "7";
        model.follow(design, design.flows[0].id);
        QCOMPARE(linesOf(model).last(), "Then Wait 2 turns, then go to 7.");
        model.follow(design, {});
        QCOMPARE(model.rowCount(), 0);
    }

    void anArticleHasALineForEveryRowOfEveryExample()
    {
        FlowTextModel model;
        const QAbstractItemModelTester tester(&model);
        for (const QString& name : exampleNames()) {
            const Design design = exampleDesign(name);
            for (const Flow& flow : design.flows) {
                model.follow(design, flow.id);
                QVERIFY(!linesOf(model).contains(QString()));
                for (const Step& step : flow.steps) {
                    for (const Row& row : step.rows)
                        QVERIFY(model.indexOf(step.id, row.id).isValid());
                }
            }
        }
    }

    void aNewStepOfAnyKindAppearsInTheArticle()
    {
        Design design;
        const FlowId flow = addFlow(design, "Main");
        FlowTextModel model;
        const QAbstractItemModelTester tester(&model);
        for (const StepKind kind : allStepKinds) {
            const StepId step = addStep(design, flow, newStep(kind));
            model.follow(design, flow);
            QVERIFY(model.indexOf(step, {})
                        .data(Qt::AccessibleTextRole)
                        .toString()
                        .contains(kindInfo(kind).title));
        }
    }

    void theListOfPartsFollowsRenamingMovingAndUndo()
    {
        Document document(designFromText("flows: [{name: first}, {name: second}]"));
        OutlineModel model(document);
        const QAbstractItemModelTester tester(&model);
        const auto flowTitles = [&model] { return linesOf(model, Qt::DisplayRole).mid(1, 2); };
        const QModelIndex first = model.indexOf({.flow = document.design().flows[0].id});
        QVERIFY(model.setData(first, "Opening", Qt::EditRole));
        QCOMPARE(flowTitles(), (QStringList{"Opening", "Second"}));
        QVERIFY(model.moveRow({}, 1, {}, 3));
        QCOMPARE(flowTitles(), (QStringList{"Second", "Opening"}));
        const int rows = model.rowCount();
        document.edit("Add", [](Design& design) { addFlow(design, "Third"); });
        QCOMPARE(model.rowCount(), rows + 1);
        document.undoStack()->setIndex(0);
        QCOMPARE(model.rowCount(), rows);
        QCOMPARE(flowTitles(), (QStringList{"First", "Second"}));
    }
};

CLOCKMAKER_TEST(OutlineModelsTest)
#include "outline_models_test.moc"
