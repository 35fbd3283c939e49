#include "core/base/tr.h"
#include "core/render/print/aids/aids.h"
#include "core/render/print/chart/canvas_plan.h"
#include "core/render/print/chart/flow_chart.h"
#include "core/render/print/prose/guidance.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestChartBox = 225;
constexpr qreal lanesBesideBox = 38;
constexpr qsizetype mostStepsTried = 60; ///< A larger flow gets one arrangement, and not the best of several.

/// Long flows run across the page. Short ones share columns: they fill what the long ones leave of a page,
/// and the rest follow, with the terms and the legend.
class ChartComposer {
public:
    ChartComposer(const Job& job, bool isTight)
        : m_job(job), m_isTight(isTight), m_manuscript(job.manuscript), m_press(job.press),
          m_columns(m_press.columnsOf(narrowestChartBox)),
          m_guidance{m_manuscript, m_press.type(), {"chart", true}, m_press.columnWidth(m_columns, between())}
    {}

    /// If the chart is known to need `pages`, the terms and the legend have the last to themselves.
    void compose(int pages = 0)
    {
        if (m_manuscript.isWholeDesign())
            addOpening();
        std::vector<FlowChart> longFlows;
        double done = 0;
        for (const Flow* flow : m_manuscript.flows()) {
            FlowChart chart(m_manuscript, *flow, m_press.type(), m_guidance.citing,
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
        Strips reference = referenceMatter();
        if (pages > 0 && heightOf(reference) < m_press.height() * m_columns * 0.8) {
            m_press.pour(std::exchange(m_galley, {}), m_columns, between());
            if (m_press.pagesOfAid() < pages)
                m_press.newPage();
        }
        append(m_galley, std::move(reference));
        m_press.pour(m_isTight ? Typesetter::closedUp(std::move(m_galley)) : std::move(m_galley), m_columns,
                     between());
    }

private:
    Strips referenceMatter() const
    {
        Strips strips = m_guidance.settings();
        append(strips, m_guidance.terms());
        Strips legend = m_guidance.legend();
        for (std::size_t line = 1; m_isTight && line < legend.size(); ++line)
            legend[line].keepWithNext = false;
        append(strips, std::move(legend));
        return strips;
    }

    /// No arrow runs between these columns, so they can be closer.
    qreal between() const { return m_isTight ? Press::sectionGap : Press::gutter; }

    /// A short turn sequence has the last column to itself, and the introduction runs across the others.
    void addOpening()
    {
        const Strips sequence = m_guidance.turnSequence();
        Guidance wide = m_guidance;
        wide.width = m_press.width() - (sequence.empty() ? 0 : m_guidance.width + between());
        if (m_columns > 1 && heightOf(sequence) < m_press.height() / 5) {
            Strip band = stacked(wide.introduction());
            if (band.height > 0 && band.height < m_press.height() / 4) {
                addMarks(band.marks, stacked(sequence).marks, {wide.width + between(), 0});
                band.height = std::max(band.height, heightOf(sequence));
                m_press.pour({band}, 1);
                return;
            }
        }
        Strips opening = m_guidance.introduction();
        append(opening, sequence);
        m_press.pour(std::move(opening), m_columns, between());
    }

    Strips headingOf(const FlowChart& chart, qreal width) const
    {
        const Flow& flow = chart.flow();
        Guidance guidance = m_guidance;
        guidance.width = width;
        Strips heading = guidance.flowHeading(flow);
        if (m_manuscript.settings().notes && !chart.keepsOwnLayout())
            append(heading, annotationsInWords(m_press.type(), m_manuscript.design(), flow, width));
        return heading;
    }

    bool addToGalley(const FlowChart& chart)
    {
        const Flow& flow = chart.flow();
        const bool isChain = chart.breadth() == 1;
        const bool isChosen = &flow == m_manuscript.flows().first() && !m_manuscript.isWholeDesign();
        const bool leads = &flow == m_manuscript.flows().first() && flow.steps.size() > 1;
        if (isChosen || leads || chart.keepsOwnLayout() || flow.steps.size() > (isChain ? 5 : 3))
            return false;
        const qreal room = m_press.height() * (isChain ? 0.6 : 0.4);
        const Strips pages = chart.inColumns({m_guidance.width, Press::gutter, room, room}, 1);
        if (pages.size() > 1)
            return false;
        Strips strips = headingOf(chart, m_guidance.width);
        append(strips, pages);
        append(m_galley, floating(std::move(strips)), Press::sectionGap);
        return true;
    }

    void turnPage()
    {
        m_press.fill(m_galley, m_columns, between());
        m_press.newPage();
    }

    void addAcrossPage(const FlowChart& chart)
    {
        Strips heading = headingOf(chart, m_press.width());
        if (heightOf(heading) > m_press.height() / 3)
            m_press.pour(std::exchange(heading, {}), 1);
        const qreal taken = heightOf(heading);
        const qreal whole = m_press.height() - taken;
        if (m_press.room() < (m_press.height() / 6) + taken)
            turnPage();

        Strips pages = arrange(
            chart, {m_press.width(), Press::gutter, m_press.room() - taken, whole, m_press.pageCount()});
        if (pages.size() > 1 && m_press.room() < m_press.height()) {
            // A fresh page is worth it if the flow then stays whole, unless most of this one would be wasted.
            const bool mustMove = pages.front().marks.empty();
            const bool canFill = heightOf(m_galley) > m_press.room() * m_columns &&
                                 &chart.flow() != m_manuscript.flows().first();
            if (mustMove || (pages.size() == 2 && (canFill || m_press.room() < m_press.height() / 2))) {
                Strips fresh =
                    arrange(chart, {m_press.width(), Press::gutter, whole, whole, m_press.pageCount() + 1});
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
            m_press.place(stacked(heading));
        }
    }

    Strips continuedHeading(const Flow& flow, qreal room) const
    {
        const Strips heading = m_press.type().set(
            {{displayName(flow), TextRole::PanelTitle}, quiet(Tr::tr("continued"))}, m_press.width(), 22);
        return heightOf(heading) <= room ? heading : Strips();
    }

    Strips arrange(const FlowChart& chart, const FlowChart::Room& room) const
    {
        if (chart.keepsOwnLayout())
            return chart.inOwnLayout(room);
        const auto steps = static_cast<int>(chart.flow().steps.size());
        Strips best = chart.inColumns(room, std::min(m_columns, std::max(2, steps)));
        if (steps > mostStepsTried)
            return best;
        if (m_columns > 2) {
            const auto length = [](const Strips& pages) {
                return std::pair(pages.size(), pages.back().height);
            };
            if (Strips wider = chart.inColumns(room, m_columns - 1); length(wider) < length(best))
                best = std::move(wider);
        }

        // Ranks are easier to follow than columns, and so are worth some paper.
        qreal allowed = m_isTight ? best.front().height : (best.front().height * 1.25) + 60;
        if (best.size() > 1 || m_manuscript.settings().ownLayout)
            allowed = room.first;
        for (int across = m_columns; across >= std::max(1, m_columns - 1); --across) {
            const qreal width = std::max(narrowestChartBox, (room.width / across) - lanesBesideBox);
            if (std::optional<Strip> ranks = chart.inRanks(room, width); ranks && ranks->height <= allowed) {
                allowed = ranks->height * 0.85;
                best = {std::move(*ranks)};
            }
        }
        return best;
    }

    const Job& m_job;
    bool m_isTight;
    const Manuscript& m_manuscript;
    Press& m_press;
    int m_columns;
    Guidance m_guidance;
    Strips m_galley;
};

} // namespace

void composeChart(const Job& job)
{
    if (job.manuscript.flows().isEmpty())
        return;
    ChartComposer(job, false).compose();
    if (!job.press.endsInStub())
        return;
    const int pages = job.press.pagesOfAid();
    job.press.restartAid();
    ChartComposer(job, true).compose();
    if (job.press.pagesOfAid() < pages)
        return;
    job.press.restartAid();
    ChartComposer(job, false).compose(pages);
}

} // namespace clockmaker::print
