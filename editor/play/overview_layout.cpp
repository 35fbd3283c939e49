#include "editor/play/overview_layout.h"

#include "core/render/diagram/loop_bands.h"
#include "core/steps/loops.h"
#include "core/wording/loop_wording.h"

#include <cmath>

namespace clockmaker {
namespace {

constexpr int narrowestPill = 72;
constexpr int widestPill = 240;
constexpr int overviewPillPadding = 26; ///< With room for the mark of the current step.
constexpr int pillGap = 18;
constexpr int narrowestChannel = 12;
constexpr qreal largestOverviewZoom = 1.5;

QString pillCaption(const Step& step, const Wording& words)
{
    if (!step.title.isEmpty() || step.text.isEmpty())
        return stepHeading(words, step);
    return words.beforeRows().text(step.text).simplified();
}

/// The widest that a rank's pills may be, if those that want less leave the rest to the others.
int fairWidth(std::vector<int> wanted, int room)
{
    std::ranges::sort(wanted);
    auto left = static_cast<int>(wanted.size());
    for (const int width : wanted) {
        if ((width + pillGap) * left > room)
            return std::max(narrowestPill, (room / left) - pillGap);
        room -= width + pillGap;
        --left;
    }
    return widestPill;
}

} // namespace

FlowOverview::FlowOverview(const Design& design, Flow flow, TextMeasurer& type) : m_flow(std::move(flow))
{
    const QList<Step>& steps = std::as_const(m_flow).steps;
    const Wording words(design, &m_flow);
    for (int i = 0; i < steps.size(); ++i) {
        m_indexOf.insert(steps[i].id, i);
        m_captions << pillCaption(steps[i], words);
    }
    m_task.jumps = Successors(steps.size());
    for (qsizetype from = 0; from < steps.size(); ++from) {
        forEachJump(steps[from], [&](const Jump& jump) {
            if (const int to = indexOf(jump.to.step); to >= 0)
                m_task.jumps[from].push_back(to);
        });
    }
    const Nesting loops = nesting();
    m_task.ranks = loops.rank(m_task.jumps, indexOf(m_flow.start));
    m_rows = loops.rowsOf(m_task.ranks);
    std::vector<int> widths(steps.size() + 1);
    m_task.sizes.reserve(steps.size());
    for (qsizetype i = 0; i < steps.size(); ++i) {
        const auto text = static_cast<int>(type.width(steps[i].label + u' ' + m_captions.at(i)));
        const int pill = std::clamp(text + overviewPillPadding, narrowestPill, widestPill);
        m_task.sizes.emplace_back(pill, OverviewLayout::pillHeight);
        m_fullestRow = std::max(m_fullestRow, widths[m_rows[i]] += pill + pillGap);
        m_rowCount = std::max(m_rowCount, m_rows[i] + 1);
    }
}

Nesting FlowOverview::nesting() const
{
    std::vector<const Step*> shown;
    shown.reserve(m_flow.steps.size());
    for (const Step& step : m_flow.steps)
        shown.push_back(&step);
    return nestingOf(Loops(m_flow), shown);
}

/// The room's height changes with every card, so the zoom and the gaps between rows grow in a few steps.
const OverviewLayout& FlowOverview::layoutIn(QSize room)
{
    constexpr qreal zoomStep = 0.25;
    constexpr int channelStep = 8;
    if (std::exchange(m_width, room.width()) != room.width())
        m_layouts.clear();
    const qreal pitch = static_cast<qreal>(room.height()) / m_rowCount;
    const qreal fitting = std::min(pitch / (OverviewLayout::pillHeight + narrowestChannel),
                                   static_cast<qreal>(room.width()) / (m_fullestRow + Theme::gutter));
    const qreal zoom = std::clamp(std::floor(fitting / zoomStep) * zoomStep, 1.0, largestOverviewZoom);
    const int spare = static_cast<int>(pitch / zoom) - OverviewLayout::pillHeight - narrowestChannel - 2;
    const int channel = narrowestChannel + (std::clamp(spare / channelStep, 0, 2) * channelStep);
    const auto [entry, isNew] = m_layouts.try_emplace({zoom, channel});
    OverviewLayout& layout = entry->second;
    if (isNew) {
        layout.zoom = zoom;
        layout.spacing.channel = channel;
        arrange(layout, static_cast<int>(room.width() / zoom));
    }
    return layout;
}

void FlowOverview::arrange(OverviewLayout& layout, int width) const
{
    const Nesting loops = nesting();
    LayoutTask task = m_task;
    task.spacing = layout.spacing;

    // The whole chart shrinks a little before any title is cut short.
    const int room = static_cast<int>(width / OverviewLayout::smallestScale) - Theme::gutter;
    std::vector<std::vector<int>> wanted(m_rowCount);
    for (std::size_t i = 0; i < task.sizes.size(); ++i)
        wanted[m_rows[i]].push_back(task.sizes[i].width());
    std::vector<int> widest;
    std::ranges::transform(wanted, std::back_inserter(widest),
                           [room](const std::vector<int>& rank) { return fairWidth(rank, room); });
    std::vector<int> needed(wanted.size());
    for (std::size_t i = 0; i < task.sizes.size(); ++i) {
        task.sizes[i].setWidth(std::min(task.sizes[i].width(), widest[m_rows[i]]) / 2 * 2);
        needed[m_rows[i]] += task.sizes[i].width() + pillGap;
    }
    if (const int fullest = std::ranges::max(needed); fullest <= room && loops.isFlat())
        task.width = std::max(fullest, width - Theme::gutter);

    std::vector<QRectF> areas;
    areas.reserve(task.sizes.size());
    for (const QPoint corner : loops.layOut(task))
        areas.emplace_back(corner, task.sizes[areas.size()]);
    layout.boxes = BoxIndex(std::move(areas));
    layout.bands = loops.bands(layout.boxes, task.jumps, layout.spacing);
    std::vector<Connection>& connections = layout.connections;
    for (int from = 0; from < std::ssize(task.jumps); ++from) {
        const auto first = std::ssize(connections);
        for (const int to : task.jumps[from]) {
            const Connection connection{
                .from = from, .to = to, .fromBand = loops.isHead(from) && loops.headOf(to) != from};
            if (loops.leadsToNextRank(task.ranks, from, to) &&
                std::find(connections.begin() + first, connections.end(), connection) == connections.end())
                connections.push_back(connection);
        }
    }
    layout.arrows = routeAroundBands(layout.boxes, layout.bands, connections, layout.spacing);
}

} // namespace clockmaker
