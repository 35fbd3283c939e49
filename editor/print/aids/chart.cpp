#include "core/base/tr.h"
#include "editor/print/aids/aids.h"
#include "editor/print/chart/flow_chart.h"
#include "editor/print/prose/guidance.h"

namespace clockmaker::print {
namespace {

constexpr qreal narrowestChartBox = 225;
constexpr qreal narrowestTitleBox = 130;
constexpr qsizetype mostStepsTried = 60; ///< A larger flow gets one arrangement, and not the best of several.

class ChartComposer {
public:
    ChartComposer(const Job& job, bool titlesOnly)
        : m_job(job), m_press(job.press), m_titlesOnly(titlesOnly),
          m_citing{titlesOnly ? "overview" : "chart", true}, m_columns(m_press.columnsOf(narrowestChartBox)),
          m_guidance{job.manuscript, m_press.type(), m_citing, m_press.columnWidth(m_columns)}
    {}

    void compose()
    {
        const Manuscript& manuscript = m_job.manuscript;
        if (manuscript.flows().isEmpty())
            return;
        if (manuscript.isWholeDesign() && !m_titlesOnly) {
            Strips opening = m_guidance.introduction();
            append(opening, m_guidance.turnSequence());
            m_press.pour(opening, m_columns);
        }
        double done = 0;
        for (const Flow* flow : manuscript.flows()) {
            const FlowChart chart(manuscript, *flow, m_press.type(), m_citing, m_titlesOnly);
            if (!m_job.goesOnAfter(done + 0.3))
                return;
            const bool leads =
                flow == manuscript.flows().first() && (!m_titlesOnly || manuscript.flows().size() == 1);
            if (leads || !addToGalley(*flow, chart))
                addAcrossPage(*flow, chart);
            if (!m_job.goesOnAfter(++done))
                return;
        }
        if (!m_titlesOnly) {
            append(m_galley, m_guidance.settings());
            append(m_galley, m_guidance.terms());
        }
        append(m_galley, m_guidance.legend(!m_titlesOnly));
        m_press.pour(m_galley, m_columns);
    }

private:
    /// Short flows wait until the long ones are done, and then share columns with the terms and the legend.
    bool addToGalley(const Flow& flow, const FlowChart& chart)
    {
        if (flow.steps.size() > 3 && !(m_titlesOnly && chart.isChain()))
            return false;
        Strips strips = m_guidance.flowHeading(flow, !m_titlesOnly);
        const qreal room = m_press.height() * (flow.steps.size() == 1 || m_titlesOnly ? 0.6 : 0.4);
        const FlowChart::Room column{m_guidance.width, Press::gutter, room, room};
        const std::optional<Strip> ranks =
            m_titlesOnly ? chart.inRanks(column, column.width - 20) : std::nullopt;
        const Strips pages = ranks ? Strips{*ranks} : chart.inColumns(column, 1);
        if (pages.size() > 1)
            return false;
        append(strips, pages);
        append(m_galley, std::move(strips), Press::sectionGap);
        return true;
    }

    void addAcrossPage(const Flow& flow, const FlowChart& chart)
    {
        Guidance wide = m_guidance;
        wide.width = m_press.width();
        Strips heading = wide.flowHeading(flow, !m_titlesOnly);
        if (heightOf(heading) > m_press.height() / 3) {
            m_press.pour(heading, 1);
            heading.clear();
        }
        const qreal taken = heightOf(heading);
        const qreal whole = m_press.height() - taken;
        if (m_press.room() < m_press.height() / 6 + taken)
            m_press.newPage();

        Strips pages = arrange(
            flow, chart, {wide.width, Press::gutter, m_press.room() - taken, whole, m_press.pageCount()});
        if (pages.size() > 1 && m_press.room() < m_press.height()) {
            // A fresh page is worth it if the flow then stays whole, unless most of this one would be wasted.
            const bool mustMove = pages.front().marks.empty();
            if (mustMove || (pages.size() == 2 && m_press.room() < m_press.height() / 2)) {
                Strips fresh =
                    arrange(flow, chart, {wide.width, Press::gutter, whole, whole, m_press.pageCount() + 1});
                if (mustMove || fresh.size() == 1) {
                    m_press.newPage();
                    pages = std::move(fresh);
                }
            }
        }
        for (Strip& page : pages) {
            if (&page != pages.data()) {
                m_press.newPage();
                heading = continuedHeading(flow, taken);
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

    Strips arrange(const Flow& flow, const FlowChart& chart, const FlowChart::Room& room) const
    {
        const int columns = m_titlesOnly ? m_press.columnsOf(narrowestTitleBox) : m_columns;
        Strips best =
            chart.inColumns(room, std::min(columns, std::max(2, static_cast<int>(flow.steps.size()))));
        if (flow.steps.size() > mostStepsTried)
            return best;
        const auto length = [](const Strips& pages) { return std::pair(pages.size(), pages.back().height); };
        if (!m_titlesOnly && columns > 2) {
            if (Strips wider = chart.inColumns(room, columns - 1); length(wider) < length(best))
                best = std::move(wider);
        }
        if (m_job.manuscript.settings().ownLayout)
            return best;

        // Ranks are easier to follow than columns, and so are worth some paper.
        qreal allowed = m_titlesOnly || best.size() > 1 ? room.first : (best.front().height * 1.25) + 60;
        const qreal narrowest = m_titlesOnly ? narrowestTitleBox : narrowestChartBox;
        for (int across = columns; across >= std::max(1, columns - 1); --across) {
            const qreal width = std::max(narrowest, (room.width / across) - (m_titlesOnly ? 20 : 38));
            if (std::optional<Strip> ranks = chart.inRanks(room, width); ranks && ranks->height <= allowed) {
                allowed = ranks->height * 0.85;
                best = {std::move(*ranks)};
            }
        }
        return best;
    }

    const Job& m_job;
    Press& m_press;
    bool m_titlesOnly;
    Citing m_citing;
    int m_columns;
    Guidance m_guidance;
    Strips m_galley;
};

} // namespace

void composeChart(const Job& job)
{
    ChartComposer(job, false).compose();
}

void composeOverview(const Job& job)
{
    ChartComposer(job, true).compose();
}

} // namespace clockmaker::print
