#include "core/render/print/chart/layout/chart_layout.h"
#include "core/render/print/prose/printed_design.h"
#include "tests/print/printed.h"
#include "tests/support/deed_designer.h"
#include "tests/support/tangled_flow.h"
#include "tests/support/test_registry.h"

using namespace clockmaker;
using namespace clockmaker::testing;

namespace {

/// The box that each arrow leaves, and the box that holds each chip.
QList<BoxKey> waysOutIn(const print::Booklet& booklet)
{
    QList<BoxKey> keys;
    for (const print::Page& page : booklet.pages) {
        QList<QPointF> starts;
        for (const print::Arrow& arrow : marksOn<print::Arrow>(page))
            starts << arrow.points.first();
        for (const print::Words& words : marksOn<print::Words>(page)) {
            if (words.role == TextRole::Caption && words.text.startsWith("go to "))
                starts << words.baseline;
        }
        const QList<print::BoxHandle> boxes = marksOn<print::BoxHandle>(page);
        for (const QPointF start : std::as_const(starts)) {
            BoxKey innermost;
            for (const print::BoxHandle& box : boxes) {
                if (box.area.adjusted(-1, -1, 1, 1).contains(start))
                    innermost = box.key;
            }
            keys << innermost;
        }
    }
    return keys;
}

/// For a design with no box that is too tall for a page.
QString chartFaults(const Design& design, const PrintSettings& settings)
{
    const print::Booklet booklet = bookletOf(design, settings);
    const print::ChartContent content = print::chartContentOf(print::PrintedDesign(design, settings));
    QList<BoxKey> ways = waysOutIn(booklet);
    for (int box = 0; box < std::ssize(content.boxes); ++box) {
        const qsizetype shown = ways.removeAll(content.boxes[box].key);
        const auto exits = std::ssize(print::exitsOf(content, box));
        if (shown != exits)
            return QString("box %1 has %2 exits, but %3 arrows and chips").arg(box).arg(exits).arg(shown);
    }
    return ways.isEmpty() ? layoutFaults(booklet, settings) : "an arrow or a chip belongs to no box";
}

PrintSettings paperForSeed(std::uint32_t seed)
{
    using Size = PrintSettings::Paper;
    return {.paper = seed % 3 == 0 ? Size::A5 : Size::A4, .landscape = seed % 4 == 0};
}

} // namespace

class RandomChartsTest : public QObject {
    Q_OBJECT

private slots:
    void nothingOverlapsAndEachExitIsAnArrowOrAChip_data() { addSeeds(24); }
    void nothingOverlapsAndEachExitIsAnArrowOrAChip()
    {
        QFETCH(const std::uint32_t, seed);
        QCOMPARE(chartFaults(DeedDesigner(seed).design(), paperForSeed(seed)), QString());
    }

    void theSameHoldsOfATangle_data() { addSeeds(4); }
    void theSameHoldsOfATangle()
    {
        QFETCH(const std::uint32_t, seed);
        const int steps = seed == 1 ? 120 : 12;
        QCOMPARE(chartFaults(tangledFlow(steps, seed, 4), paperForSeed(seed)), QString());
    }

private:
    static void addSeeds(std::uint32_t count)
    {
        QTest::addColumn<std::uint32_t>("seed");
        for (std::uint32_t seed = 1; seed <= count; ++seed)
            QTest::addRow("%u", seed) << seed;
    }
};

CLOCKMAKER_TEST(RandomChartsTest)
#include "random_charts_test.moc"
