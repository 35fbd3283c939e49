#include "core/formats/text_form/examples.h"
#include "core/render/diagram/diagram.h"
#include "core/render/diagram/layout/ordering.h"
#include "tests/support/random_design.h"
#include "tests/support/scripted_play.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

Diagram diagramOf(const Design& design, const DiagramOptions& options = {}, qsizetype flow = 0)
{
    Diagram diagram(options);
    diagram.show(design, design.flows[flow].id);
    return diagram;
}

/// The first thing wrong with a diagram, found by brute force; or nothing.
QString flawOf(const Diagram& diagram)
{
    for (const DiagramBox& box : diagram.boxes()) {
        for (const DiagramBox& other : diagram.boxes()) {
            if (&box != &other && box.area.intersects(other.area))
                return box.content.label + " overlaps " + other.content.label;
        }
    }
    for (const DiagramArrow& arrow : diagram.arrows()) {
        const DiagramBox& from = diagram.boxes()[arrow.connection.from];
        const DiagramBox& to = diagram.boxes()[arrow.connection.to];
        const QString name = "the arrow from " + from.content.label + " to " + to.content.label;
        const QRectF source =
            arrow.connection.fromBand ? diagram.bandOf(arrow.connection.from)->area : from.area;
        if (!source.contains(arrow.points.first()) || !to.area.contains(arrow.points.last()))
            return name + " does not touch both";
        for (qsizetype i = 1; i < arrow.points.size(); ++i) {
            const QRectF piece = QRectF(arrow.points[i - 1], arrow.points[i]).normalized();
            if (piece.width() > 0 && piece.height() > 0)
                return name + " slants";
            for (const DiagramBox& box : diagram.boxes()) {
                if (reachesInto(box.area, piece))
                    return name + " crosses " + box.content.label;
            }
        }
    }
    return {};
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOverlapsOrCrossesInRandomFlows()
    {
        for (std::uint32_t seed = 1; seed <= 60; ++seed) {
            Design design = tangledFlow(1 + static_cast<int>(seed), seed, 2 + static_cast<int>(seed % 9));
            QRandomGenerator random(seed);
            for (Step& step : design.flows[0].steps)
                forEachJump(step, [&](Jump& jump) { jump.arrow = seed % 3 == 0 && random.bounded(12) == 0; });
            QCOMPARE(QString::number(seed) + flawOf(diagramOf(design)), QString::number(seed));
        }
    }

    void nothingOverlapsOrCrossesInAnyExample()
    {
        for (const QString& name : exampleNames()) {
            const Design design = exampleDesign(name);
            for (qsizetype flow = 0; flow < design.flows.size(); ++flow) {
                QCOMPARE(name + flawOf(diagramOf(design, {.ownPositions = false}, flow)), name);
            }
        }
    }

    void senselessDesignsAreLaidOutToo()
    {
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            const Design design = randomDesign(seed);
            for (qsizetype flow = 0; flow < design.flows.size(); ++flow)
                QCOMPARE(flawOf(diagramOf(design, {.ownPositions = false}, flow)), "");
        }
    }

    void arrowsGoRoundBoxesPlacedByHand()
    {
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            Design design = tangledFlow(16, seed, 4);
            QList<Step>& steps = design.flows[0].steps;
            QRandomGenerator random(seed);
            std::shuffle(steps.begin(), steps.end(), random);
            for (int i = 0; i < steps.size(); ++i)
                steps[i].position =
                    QPoint((i % 4 * 460) + random.bounded(60), (i / 4 * 340) + random.bounded(60));
            QCOMPARE(flawOf(diagramOf(design)), "");
        }
    }

    void staysWithinAWidth()
    {
        for (std::uint32_t seed = 1; seed <= 20; ++seed) {
            const int width = 400 + (47 * static_cast<int>(seed));
            const Diagram diagram = diagramOf(tangledFlow(40, seed, 6), {.width = width});
            QCOMPARE(flawOf(diagram), "");
            QVERIFY(diagram.bounds().left() >= 0);
            QVERIFY(diagram.bounds().right() <= width);
        }
    }

    void onlyJumpsToTheNextRankAreArrows()
    {
        const Diagram diagram = diagramOf(exampleDesign("paragraph-battle"));
        QStringList arrows;
        QStringList chips;
        for (const DiagramBox& box : diagram.boxes()) {
            for (const BoxLine& line : box.content.lines) {
                if (line.link && box.content.label == "3")
                    (line.link->arrow ? arrows : chips) << line.link->label;
            }
        }
        QCOMPARE(arrows, QStringList({"2", "16", "5"}));
        QCOMPARE(chips, QStringList({"18", "18", "15"}));
    }

    void stepsWithoutPositionsFindFreeGround()
    {
        for (const int placed : {3, 27}) {
            Design design = tangledFlow(30, 7, 3);
            const Diagram tidy = diagramOf(design);
            for (int i = 0; i < placed; ++i)
                design.flows[0].steps[i].position = tidy.boxes()[i].area.topLeft().toPoint();
            QCOMPARE(flawOf(diagramOf(design)), "");
        }
    }

    void anEditedDiagramSettlesToAFreshOne()
    {
        Design design = tangledFlow(260, 3);
        Diagram diagram = diagramOf(design);
        design.flows[0].steps[40].title = "A title far longer than the one that it had before this edit";
        design.flows[0].steps[41].label = "renamed";
        diagram.show(design, design.flows[0].id);
        QVERIFY(!diagram.isSettled());
        diagram.settle();
        const Diagram fresh = diagramOf(design);
        QVERIFY(std::ranges::equal(diagram.boxes(), fresh.boxes(), {}, &DiagramBox::area, &DiagramBox::area));
        QVERIFY(std::ranges::equal(diagram.arrows(), fresh.arrows(), {}, &DiagramArrow::points,
                                   &DiagramArrow::points));
    }

    void orderingUndoesCrossings()
    {
        const Successors arrows{{4}, {3, 5}, {4}, {}, {}, {}};
        QCOMPARE(countCrossings(arrows, {{0, 1, 2}, {3, 4, 5}}), 2);
        QCOMPARE(countCrossings(arrows, orderRanks(arrows, std::vector{0, 0, 0, 1, 1, 1})), 0);
    }
};

CLOCKMAKER_TEST(LayoutTest)
#include "layout_test.moc"
