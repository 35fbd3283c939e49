#include "core/base/tr.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/outline/canvas_plan.h"
#include "core/render/print/outline/flow_chart.h"
#include "core/render/print/prose/lookup_grids.h"
#include "core/render/print/prose/reference_sections.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestChartBox = 225;
constexpr qreal lanesBesideBox = 38;
constexpr qsizetype mostStepsTried = 60; ///< A larger flow gets one arrangement, and not the best of several.

/// Long flows run across the page. Short ones share columns: they fill what the long ones leave of a page,
/// and the rest follow, with the terms and the legend.
class ChartComposer {
public:
    ChartComposer(const AidJob& job, bool isTight)
        : m_job(job), m_isTight(isTight), m_printedDesign(job.printedDesign), m_composer(job.composer),
          // No arrow runs between these columns, so they can be closer.
          m_columns(m_composer.columns(m_composer.columnsOf(narrowestChartBox, PageComposer::gutter).count,
                                       isTight ? PageComposer::sectionGap : PageComposer::gutter)),
          m_referenceSections{m_printedDesign, m_composer.type(), {"chart", true}, m_columns.width}
    {}

    /// If the chart is known to need `pages`, the terms and the legend have the last to themselves.
    void compose(int pages = 0)
    {
        if (m_printedDesign.isWholeDesign())
            addOpening();
        else
            m_galley = m_referenceSections.turnSequence();
        std::vector<FlowChart> longFlows;
        double done = 0;
        for (const Flow* flow : m_printedDesign.flows()) {
            FlowChart chart(m_printedDesign, *flow, m_composer.type(), m_referenceSections.crossReferences,
                            FlowChart::Detail::Everything, m_isTight);
            const bool isShort = addToGalley(chart);
            if (!isShort)
                longFlows.push_back(std::move(chart));
            done += isShort ? 1 : 0.3;
            if (!m_job.goesOnAfter(done))
                return;
        }
        for (const FlowChart& chart : longFlows) {
            addAcrossPage(chart);
            done += 0.7;
            if (!m_job.goesOnAfter(done))
                return;
        }
        const LookupGrids grids(m_printedDesign, m_composer.type(), m_columns.width);
        Strips reference = grids.narrow(m_columns.width);
        append(reference, referenceMatter());
        if (pages > 0 && heightOf(reference) < m_composer.height() * m_columns.count * 0.8) {
            m_composer.pour(std::exchange(m_galley, {}), m_columns);
            if (m_composer.pagesOfAid() < pages)
                m_composer.newPage();
        }
        append(m_galley, std::move(reference));
        m_composer.pour(m_isTight ? Typesetter::closedUp(std::move(m_galley)) : std::move(m_galley),
                        m_columns);
        grids.pourBroad(m_composer);
    }

private:
    Strips referenceMatter() const
    {
        Strips strips = m_referenceSections.settings();
        append(strips, m_referenceSections.terms());
        Strips legend = m_referenceSections.legend();
        for (std::size_t line = 1; m_isTight && line < legend.size(); ++line)
            legend[line].keepWithNext = false;
        append(strips, std::move(legend));
        return strips;
    }

    /// A short turn sequence has the last column to itself, and the introduction runs across the others.
    void addOpening()
    {
        const Strips sequence = m_referenceSections.turnSequence();
        ReferenceSections wide = m_referenceSections;
        wide.width = m_composer.width() - (sequence.empty() ? 0 : m_columns.pitch());
        if (m_columns.count > 1 && heightOf(sequence) < m_composer.height() / 5) {
            Strip band = stacked(wide.introduction());
            if (band.height > 0 && band.height < m_composer.height() / 4) {
                addMarks(band.marks, stacked(sequence).marks, {wide.width + m_columns.gap, 0});
                band.height = std::max(band.height, heightOf(sequence));
                m_composer.pour({band});
                return;
            }
        }
        Strips opening = m_referenceSections.introduction();
        append(opening, sequence);
        m_composer.pour(std::move(opening), m_columns);
    }

    Strips headingOf(const FlowChart& chart, qreal width) const
    {
        const Flow& flow = chart.flow();
        ReferenceSections referenceSections = m_referenceSections;
        referenceSections.width = width;
        Strips heading = referenceSections.flowHeading(flow);
        if (m_printedDesign.settings().notes && !chart.keepsOwnLayout())
            append(heading, annotationsInWords(m_composer.type(), m_printedDesign.design(), flow, width));
        return heading;
    }

    bool addToGalley(const FlowChart& chart)
    {
        const Flow& flow = chart.flow();
        const bool isChain = chart.breadth() == 1;
        const bool isChosen = &flow == m_printedDesign.flows().first() && !m_printedDesign.isWholeDesign();
        const bool leads = &flow == m_printedDesign.flows().first() && flow.steps.size() > 1;
        if (isChosen || leads || chart.keepsOwnLayout() || flow.steps.size() > (isChain ? 5 : 3))
            return false;
        const qreal room = m_composer.height() * (isChain ? 0.6 : 0.4);
        const Strips pages = chart.inColumns({m_columns.width, room, room}, 1);
        if (pages.size() > 1)
            return false;
        Strips strips = headingOf(chart, m_columns.width);
        append(strips, pages);
        append(m_galley, floating(std::move(strips)), PageComposer::sectionGap);
        return true;
    }

    void turnPage()
    {
        m_composer.fill(m_galley, m_columns);
        m_composer.newPage();
    }

    void addAcrossPage(const FlowChart& chart)
    {
        Strips heading = headingOf(chart, m_composer.width());
        if (heightOf(heading) > m_composer.height() / 3)
            m_composer.pour(std::exchange(heading, {}));
        const qreal taken = heightOf(heading);
        const qreal whole = m_composer.height() - taken;
        if (m_composer.room() < (m_composer.height() / 6) + taken)
            turnPage();

        Strips pages =
            arrange(chart, {m_composer.width(), m_composer.room() - taken, whole, m_composer.pageCount()});
        if (pages.size() > 1 && m_composer.room() < m_composer.height()) {
            // A fresh page is worth it if the flow then stays whole, unless most of this one would be wasted.
            const bool mustMove = pages.front().marks.empty();
            // The galley is measured only as far as this page holds, since it may be very long.
            const bool canFill =
                stripsFitting(m_galley, m_composer.room() * m_columns.count, false) < m_galley.size() &&
                &chart.flow() != m_printedDesign.flows().first();
            if (mustMove || (pages.size() == 2 && (canFill || m_composer.room() < m_composer.height() / 2))) {
                Strips fresh = arrange(chart, {m_composer.width(), whole, whole, m_composer.pageCount() + 1});
                if (mustMove || fresh.size() == 1) {
                    turnPage();
                    pages = std::move(fresh);
                }
            }
        }
        for (Strip& page : pages) {
            if (&page != pages.data()) {
                turnPage();
                heading = continuedHeading(chart.flow(), taken);
            }
            heading.push_back(std::move(page));
            m_composer.place(stacked(heading));
        }
    }

    Strips continuedHeading(const Flow& flow, qreal room) const
    {
        const Strips heading = m_composer.type().set(
            {{displayName(flow), TextRole::PanelTitle}, quiet(Tr::tr("continued"))}, m_composer.width(), 22);
        return heightOf(heading) <= room ? heading : Strips();
    }

    Strips arrange(const FlowChart& chart, const FlowChart::Room& room) const
    {
        if (chart.keepsOwnLayout())
            return chart.inOwnLayout(room);
        const auto steps = static_cast<int>(chart.flow().steps.size());
        Strips best = chart.inColumns(room, std::min(m_columns.count, std::max(2, steps)));
        if (steps > mostStepsTried)
            return best;
        if (m_columns.count > 2) {
            const auto length = [](const Strips& pages) {
                return std::pair(pages.size(), pages.back().height);
            };
            if (Strips wider = chart.inColumns(room, m_columns.count - 1); length(wider) < length(best))
                best = std::move(wider);
        }

        // Ranks are easier to follow than columns, and so are worth some paper.
        qreal allowed = m_isTight ? best.front().height : (best.front().height * 1.25) + 60;
        if (best.size() > 1 || m_printedDesign.settings().ownLayout)
            allowed = room.first;
        for (int across = m_columns.count; across >= std::max(1, m_columns.count - 1); --across) {
            const qreal width = std::max(narrowestChartBox, (room.width / across) - lanesBesideBox);
            if (std::optional<Strip> ranks = chart.inRanks(room, width); ranks && ranks->height <= allowed) {
                allowed = ranks->height * 0.85;
                best = {std::move(*ranks)};
            }
        }
        return best;
    }

    const AidJob& m_job;
    bool m_isTight;
    const PrintedDesign& m_printedDesign;
    PageComposer& m_composer;
    Columns m_columns;
    ReferenceSections m_referenceSections;
    Strips m_galley;
};

} // namespace

void composeChart(const AidJob& job)
{
    if (job.printedDesign.flows().isEmpty())
        return;
    ChartComposer(job, false).compose();
    if (!job.composer.endsInStub())
        return;
    const int pages = job.composer.pagesOfAid();
    job.composer.restartAid();
    ChartComposer(job, true).compose();
    if (job.composer.pagesOfAid() < pages)
        return;
    job.composer.restartAid();
    ChartComposer(job, false).compose(pages);
}

} // namespace clockmaker::print
