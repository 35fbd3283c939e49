#include "core/model/edits.h"
#include "core/render/diagram/diagram_painter.h"
#include "core/steps/step_kind.h"
#include "editor/play/overview_chart.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QBuffer>
#include <QPainter>
#include <QSignalSpy>
#include <QSvgGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

class BoxesTest : public QObject {
    Q_OBJECT

private slots:
    void forksWaitsCallsAndEndsHaveTheirOwnSigns()
    {
        const Design design = exampleDesign("paragraph-battle");
        Diagram diagram;
        diagram.show(design, design.flows[0].id);
        const auto signs = [&diagram](const QString& label, BoxTag::Kind kind) {
            const auto box = std::ranges::find_if(
                diagram.boxes(), [&](const DiagramBox& each) { return each.content.label == label; });
            return std::ranges::count(box->shape.tags, kind, &BoxShape::Tag::kind);
        };
        QCOMPARE(signs("3", BoxTag::Kind::Fork), 1);
        QCOMPARE(signs("3", BoxTag::Kind::Wait), 2);
        QCOMPARE(signs("4x", BoxTag::Kind::Call), 2);
        QCOMPARE(signs("4x", BoxTag::Kind::End), 1);
        QCOMPARE(signs("10", BoxTag::Kind::Wait), 2);
    }

    void anyTextStaysInsideItsBox()
    {
        const QString text = "Ωμέγα Жук e\u0301te\u0301 <b>&amp;</b> " + QString(300, u'W') + " 中文字 end";
        for (const StepKind kind : allStepKinds) {
            Step step = newStep(kind);
            step.title = text;
            step.rows[0].text = {text};
            const BoxShape shape = measured(step);
            QString shown;
            for (const BoxShape::Words& words : shape.words) {
                shown += words.text;
                QVERIFY(words.baseline.x() +
                            QFontMetricsF(diagramFont(words.role)).horizontalAdvance(words.text) <=
                        shape.size.width());
                QVERIFY(words.baseline.y() < shape.size.height());
            }
            QCOMPARE(shown.count("Ωμέγα"), 2);
        }
    }

    void theCanvasCutsLongTextsShort()
    {
        Step step = newStep(kindOf<SayRule>);
        step.text = {QString("word ").repeated(5000)};
        const BoxShape shape = measured(step);
        QVERIFY(shape.size.height() < 120);
        QVERIFY(shape.words.back().text.endsWith(u'…'));
    }

    void vectorsKeepTheirTextAsText()
    {
        Design design = exampleDesign("paragraph-battle");
        design.flows[0].steps[0].title = "<b>Fish & chips";
        Diagram diagram;
        diagram.show(design, design.flows[0].id);
        QBuffer file;
        QSvgGenerator svg;
        svg.setOutputDevice(&file);
        QPainter painter(&svg);
        DiagramPainter(Theme::light()).paint(painter, diagram);
        painter.end();
        QVERIFY(file.data().contains("&lt;b&gt;Fish &amp; chips"));
        QVERIFY(!file.data().contains("<image"));
    }

    void theOverviewKeepsThePresentStepInSight()
    {
        const Design design = exampleDesign("paragraph-battle");
        const Flow& flow = design.flows[0];
        OverviewChart chart;
        chart.resize(160, 60);
        chart.setFlow(design, flow);
        chart.setProgress({.path = {flow.start}, .present = flow.steps[3].id});
        QSignalSpy clicks(&chart, &OverviewChart::stepClicked);
        QTest::mouseClick(&chart, Qt::LeftButton);
        QCOMPARE(clicks.size(), 1);
        QVERIFY(clicks[0][0].value<StepId>() == flow.steps[3].id);
    }

private:
    static BoxShape measured(const Step& step)
    {
        Design design;
        const FlowId flow = addFlow(design, "Main");
        addStep(design, flow, step);
        Diagram diagram;
        diagram.show(design, flow);
        return diagram.boxes().front().shape;
    }
};

CLOCKMAKER_TEST(BoxesTest)
#include "boxes_test.moc"
