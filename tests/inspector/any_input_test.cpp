#include "core/edits/parts.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"
#include "editor/design/data/data_editor.h"
#include "editor/design/inspector/inspector.h"
#include "editor/design/table/table_editor.h"
#include "editor/document/document.h"
#include "tests/support/random_design.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QApplication>
#include <QListWidget>
#include <QMenu>
#include <QRandomGenerator>
#include <QTableView>
#include <QTimer>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

void letEventsPass()
{
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

template <class T>
T oneOf(const QList<T>& choices, QRandomGenerator& random)
{
    return choices.isEmpty() ? T{} : choices[random.bounded(choices.size())];
}

void answerPopups(QRandomGenerator& random)
{
    for (int depth = 0; QApplication::activePopupWidget(); ++depth) {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* keys = popup->focusWidget() ? popup->focusWidget() : popup;
        if (depth > 3) {
            popup->close();
            continue;
        }
        if (!qobject_cast<QMenu*>(popup) && random.bounded(3) == 0)
            QTest::keyClicks(keys, oneOf<QString>({"e", "new thing", "1"}, random));
        for (int down = random.bounded(1, 9); down > 0; --down)
            QTest::keyClick(keys, Qt::Key_Down);
        QTest::keyClick(keys, Qt::Key_Return);
        letEventsPass();
    }
}

/// Clicks any control of the panel, and answers or types in whatever that opens.
void useAnyControl(QWidget& panel, QRandomGenerator& random)
{
    QList<QWidget*> controls = panel.findChildren<QWidget*>();
    controls.removeIf([](const QWidget* widget) {
        // A button's own menu runs an event loop, which would hold the test up.
        const bool blocks = widget->accessibleName() == u"Kind of step";
        return !widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || blocks;
    });
    QWidget* control = oneOf(controls, random);
    if (!control)
        return;
    control->setFocus();
    if (const auto* area = qobject_cast<QAbstractScrollArea*>(control))
        control = area->viewport();
    QTest::mouseClick(
        control, Qt::LeftButton, {},
        {random.bounded(std::max(1, control->width())), random.bounded(std::max(1, control->height()))});
    letEventsPass();
    QWidget* typed = panel.focusWidget();
    if (!QApplication::activePopupWidget() && typed &&
        (typed->inherits("QLineEdit") || typed->inherits("QTextEdit"))) {
        QTest::keyClicks(typed, oneOf<QString>({"3", "<b>", "{x", "a ("}, random));
        QTest::keyClick(typed, Qt::Key_Return);
    }
    answerPopups(random);
    letEventsPass();
}

} // namespace

class AnyInputTest : public QObject {
    Q_OBJECT

private slots:
    void everyKindOfStepIsEditedAndUndone_data()
    {
        QTest::addColumn<int>("kind");
        for (const StepKind kind : allStepKinds)
            QTest::newRow(qPrintable(kindInfo(kind).key)) << static_cast<int>(kind);
    }

    void everyKindOfStepIsEditedAndUndone()
    {
        QFETCH(const int, kind);
        Design design = exampleDesign("paragraph-battle");
        const FlowId flow = design.flows[1].id;
        const StepId step = addStep(design, flow, newStep(static_cast<StepKind>(kind)));
        const Selection selection{
            .flow = flow, .steps = {step}, .row = findStep(design, flow, step)->rows[0].id};
        editAndUndo<Inspector>(design, selection, 60, kind);
        if (static_cast<StepKind>(kind) == kindOf<RollRule>)
            editAndUndo<TableEditor>(design, selection, 60, kind);
    }

    void theFlowAndEveryKindOfPartAreEditedAndUndone()
    {
        Design design = exampleDesign("paragraph-battle");
        editAndUndo<Inspector>(design, {.flow = design.flows[1].id}, 40, 0);
        editAndUndo<DataEditor>(design, {}, 10, 0);
        for (int kind = static_cast<int>(PartKind::Sheet); kind <= static_cast<int>(PartKind::WorkedExample);
             ++kind) {
            const Referent part = addPart(design, static_cast<PartKind>(kind), "Part");
            editAndUndo<DataEditor>(design, {.item = part.item}, 25, kind);
        }
    }

    void lookingAtAnyDesignChangesNothing()
    {
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            Document document(randomDesign(seed));
            Inspector inspector(document);
            TableEditor table(document);
            DataEditor data(document);
            const auto look = [&document](QWidget& panel, const Selection& selection) {
                document.select(selection);
                panel.show();
                letEventsPass();
                QVERIFY(!panel.grab().isNull());
                panel.hide();
            };
            for (const Flow& flow : document.design().flows) {
                look(inspector, {.flow = flow.id});
                for (const Step& step : flow.steps) {
                    look(inspector, {.flow = flow.id, .steps = {step.id}, .row = step.rows.value(0).id});
                    look(table, {.flow = flow.id, .steps = {step.id}});
                }
            }
            for (const PartSummary& part : partsOf(document.design()))
                look(data, {.item = part.part.item});
            QCOMPARE(document.undoStack()->count(), 0);
        }
    }

private:
    template <class Panel>
    void editAndUndo(const Design& design, const Selection& selection, int moves, int seed)
    {
        Document document(design);
        Panel panel(document);
        panel.resize(700, 700);
        panel.show();
        panel.activateWindow();
        // Choosing a picture opens a dialog, which would wait for ever.
        QTimer canceller;
        canceller.callOnTimeout([] {
            if (QWidget* dialog = QApplication::activeModalWidget())
                dialog->close();
        });
        canceller.start(20);
        QRandomGenerator random(static_cast<quint32>(seed + qEnvironmentVariableIntValue("CLOCKMAKER_SEED")));
        for (int move = 0; move < moves; ++move) {
            if (move == 0 || document.selection().steps != selection.steps)
                document.select(selection);
            letEventsPass();
            useAnyControl(panel, random);
        }
        QUndoStack& history = *document.undoStack();
        const Design edited = document.design();
        QVERIFY(history.count() > 0);
        history.setIndex(0);
        QVERIFY(document.design() == design);
        history.setIndex(history.count());
        QVERIFY(document.design() == edited);
    }
};

CLOCKMAKER_TEST(AnyInputTest)
#include "any_input_test.moc"
