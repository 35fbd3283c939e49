#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/render/diagram/diagram.h"
#include "core/steps/loops.h"
#include "core/steps/step_kind.h"
#include "tests/support/looping_designs.h"
#include "tests/support/scripted_play.h"
#include "tests/support/test_registry.h"

#include <QRandomGenerator>

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// Each step hangs from an earlier one, as its body or one of its rows. Some further jumps lead anywhere.
Design randomLoops(int size, std::uint32_t seed)
{
    QRandomGenerator random(seed);
    Design design;
    const FlowId flow = addFlow(design, "Main");
    QList<Step>& steps = design.flows[0].steps;
    const auto join = [&](int from, int to) {
        const Step& step = steps[from];
        JumpSlot slot{step.id, step.rows[random.bounded(step.rows.size())].id};
        if (step.kind() == kindOf<EachRule> && (bodyJumps(step).isEmpty() || random.bounded(5) == 0))
            slot = {.step = step.id, .branch = JumpSlot::Branch::Body};
        link(design, flow, slot, {steps[to].id});
    };
    for (int index = 0; index < size; ++index) {
        Step step = newStep(random.bounded(3) == 0 ? kindOf<EachRule> : kindOf<RollRule>);
        step.title = QString(random.bounded(40), u'm');
        addStep(design, flow, step);
        if (index > 0)
            join(random.bounded(std::max(0, index - 6), index), index);
    }
    for (std::uint32_t extra = 0; extra < seed % 4; ++extra)
        join(random.bounded(size), random.bounded(size));
    return design;
}

QString flawOfBand(const Diagram& diagram, const LoopBand& band, const Loops& loops)
{
    const DiagramBox& head = diagram.boxes()[band.head];
    const QList<StepId> body = loops.bodyOf(head.step->id);
    const QString name = "the band of " + head.content.label;
    if (!band.area.intersects(head.area) || head.area.top() >= band.area.top())
        return name + " is not headed by it";
    for (const DiagramBox& box : diagram.boxes()) {
        if (body.contains(box.step->id) ? !band.area.contains(box.area)
                                        : &box != &head && band.area.intersects(box.area))
            return name + " is wrong about " + box.content.label;
    }
    for (const LoopBand& other : diagram.bands()) {
        const StepId each = diagram.boxes()[other.head].step->id;
        const bool mayMeet = &other == &band || loops.bodyOf(each).contains(head.step->id);
        if (body.contains(each) ? !band.area.contains(other.area)
                                : !mayMeet && band.area.intersects(other.area))
            return name + " is wrong about another";
    }
    for (const DiagramArrow& arrow : diagram.arrows()) {
        const auto isInside = [&](int box) { return body.contains(diagram.boxes()[box].step->id); };
        if (isInside(arrow.connection.to)
                ? !band.area.contains(arrow.points.boundingRect().adjusted(-1, 0, 1, 0))
                : arrow.passesThrough(band.area))
            return name + " is crossed by an arrow from " +
                   diagram.boxes()[arrow.connection.from].content.label;
    }
    return {};
}

/// The first thing wrong, found by brute force; or nothing.
QString flawOfBands(const Design& design, const DiagramOptions& options = {})
{
    Diagram diagram(options);
    diagram.show(design, design.flows[0].id);
    const Loops loops(design.flows[0]);
    const auto hasBody = [&loops](const Step* each) { return !loops.bodyOf(each->id).isEmpty(); };
    if (std::ranges::count_if(loops.all(), hasBody) != std::ssize(diagram.bands()))
        return "a band is missing";
    for (const DiagramBox& box : diagram.boxes()) {
        for (const DiagramBox& other : diagram.boxes()) {
            if (&box != &other && box.area.intersects(other.area))
                return box.content.label + " overlaps " + other.content.label;
        }
        if (std::ranges::any_of(diagram.arrows(),
                                [&box](const DiagramArrow& arrow) { return arrow.passesThrough(box.area); }))
            return "an arrow crosses " + box.content.label;
    }
    for (const LoopBand& band : diagram.bands()) {
        if (const QString flaw = flawOfBand(diagram, band, loops); !flaw.isEmpty())
            return flaw;
    }
    return {};
}

/// The words of a step's box, in the order that they were set.
QString wordsInBox(const Diagram& diagram, const QString& label)
{
    QStringList words;
    for (const BoxShape::Words& each : diagram.boxOf(findStepByLabel(diagram.flow(), label)->id)->shape.words)
        words << each.text;
    return words.join(u'|');
}

} // namespace

class BandsTest : public QObject {
    Q_OBJECT

private slots:
    void bandsHoldExactlyTheirBodiesAndDoNotOverlap()
    {
        QCOMPARE(flawOfBands(designFromText(loopingDesign)), "");
        for (std::uint32_t seed = 1; seed <= 150; ++seed) {
            const Design design = randomLoops(2 + static_cast<int>(seed % 40), seed);
            const QString name = QString::number(seed) + u' ';
            QCOMPARE(name + flawOfBands(design, {.width = seed % 5 == 0 ? 900 : 0}), name);
        }
    }

    void whatFollowsALoopIsReachedFromTheFootOfItsBand()
    {
        const Design design = designFromText(loopingDesign);
        Diagram diagram;
        diagram.show(design, design.flows[0].id);
        QStringList fromBands;
        for (const DiagramArrow& arrow : diagram.arrows()) {
            if (!arrow.connection.fromBand)
                continue;
            QCOMPARE(arrow.points.first().y(), diagram.bandOf(arrow.connection.from)->area.bottom());
            fromBands << diagram.boxes()[arrow.connection.to].content.label;
        }
        QCOMPARE(fromBands, (QStringList{"11", "10", "18"}));
    }

    void aBoxShowsWhatItsStepDoes()
    {
        const Design design = designFromText(loopingDesign);
        Diagram diagram;
        diagram.show(design, design.flows[0].id);
        const QList<std::pair<QString, QString>> expected{
            {"8", "next diplomat"}, {"10", "secret"},           {"13", "roll again"}, {"13", "barred"},
            {"13", "50%"},          {"16", "Gives the shells"}, {"18", "|1. "},       {"18", "nearest"}};
        for (const auto& [label, words] : expected)
            QVERIFY2(wordsInBox(diagram, label).contains(words), qPrintable(wordsInBox(diagram, label)));
    }

    void boxesFollowTheLoopsRoundThemFromEditToEdit()
    {
        Design design = designFromText(loopingDesign);
        const FlowId flow = design.flows[0].id;
        const auto idOf = [&design](const QString& label) {
            return findStepByLabel(design.flows[0], label)->id;
        };
        Diagram diagram;
        const auto showAndCompare = [&] {
            diagram.show(design, flow);
            Diagram fresh;
            fresh.show(design, flow);
            for (const Step& step : fresh.flow().steps) {
                QCOMPARE(wordsInBox(diagram, step.label), wordsInBox(fresh, step.label));
                QCOMPARE(diagram.boxOf(step.id)->area, fresh.boxOf(step.id)->area);
            }
        };
        showAndCompare();
        link(design, flow, {idOf("17")}, {idOf("20")});
        showAndCompare();
        QVERIFY(wordsInBox(diagram, "17").contains("20 is outside the loop"));
        for (const char* each : {"5", "11", "2", "1"}) {
            unlink(design, flow, {.step = idOf(each), .jump = 0, .branch = JumpSlot::Branch::Body});
            showAndCompare();
        }
        QVERIFY(diagram.bands().empty());
    }
};

CLOCKMAKER_TEST(BandsTest)
#include "bands_test.moc"
