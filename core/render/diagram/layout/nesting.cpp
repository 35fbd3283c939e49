#include "core/render/diagram/layout/nesting.h"

#include <QHash>

#include <algorithm>
#include <map>
#include <ranges>
#include <utility>

namespace clockmaker {
namespace {

/// What a band must hold for a box: the box, the arrows beside it, and a margin.
QRectF roomInBand(const QRectF& box, std::size_t jumps, const DiagramSpacing& spacing)
{
    const int width = qRound(box.width());
    const qreal side = ((widthInRank(width, jumps, false, spacing) - width) / 2.0) + (spacing.lane / 2.0);
    return box.adjusted(-side, -spacing.margin, side, spacing.margin);
}

QRectF roomInBand(const QRectF& innerLoop, const DiagramSpacing& spacing)
{
    return innerLoop.adjusted(-spacing.margin, -spacing.margin, spacing.margin, spacing.margin);
}

QRectF bandRound(const QRectF& body, const QRectF& head, std::size_t jumps, const DiagramSpacing& spacing)
{
    QRectF top = roomInBand(head, jumps, spacing);
    top.setTop(head.top() + spacing.bandInset);
    return (body | top).toAlignedRect();
}

/// What is left of a width inside `depth` bands.
int widthAtDepth(int width, int depth, const DiagramSpacing& spacing)
{
    return width > 0 ? std::max(1, width - (depth * widthInRank(2 * spacing.lane, 1, false, spacing))) : 0;
}

} // namespace

Nesting::Nesting(std::vector<int> heads)
{
    if (std::ranges::all_of(heads, [](int head) { return head < 0; }))
        return;
    m_heads = std::move(heads);
    m_places.resize(m_heads.size());
    m_isHead.resize(m_heads.size());
    Successors bodies(m_heads.size());
    Level outside;
    for (int box = 0; box < std::ssize(m_heads); ++box)
        (m_heads[box] < 0 ? outside.boxes : bodies[m_heads[box]]).push_back(box);

    m_levels.push_back(std::move(outside));
    for (std::size_t next = 0; next < m_levels.size(); ++next) {
        const Level level = m_levels[next];
        for (int place = level.head < 0 ? 0 : 1; place < std::ssize(level.boxes); ++place) {
            const int box = level.boxes[place];
            m_places[box] = place;
            if (bodies[box].empty())
                continue;
            m_isHead[box] = true;
            bodies[box].insert(bodies[box].begin(), box);
            m_levels.push_back({box, level.depth + 1, std::move(bodies[box])});
        }
    }
}

bool Nesting::holds(int head, int box) const
{
    int around = headOf(box);
    while (around >= 0 && around != head)
        around = headOf(around);
    return around >= 0;
}

Successors Nesting::jumpsWithin(const Level& level, const Successors& jumps) const
{
    Successors within(level.boxes.size());
    for (std::size_t place = 0; place < level.boxes.size(); ++place) {
        for (const int to : jumps[level.boxes[place]]) {
            if (m_heads[to] == level.head)
                within[place].push_back(m_places[to]);
        }
    }
    return within;
}

int Nesting::startWithin(const Level& level, int start) const
{
    return level.head < 0 && start >= 0 && m_heads[start] < 0 ? m_places[start] : -1;
}

std::vector<int> Nesting::rank(const Successors& jumps, int start, std::span<const int> widths, int limit,
                               const DiagramSpacing& spacing) const
{
    if (isFlat())
        return rankBoxes(jumps, start, widths, limit);
    std::vector<int> ranks(jumps.size());
    for (const Level& level : m_levels) {
        const int room = widthAtDepth(limit, level.depth, spacing);
        std::vector<int> needed;
        needed.reserve(level.boxes.size());
        for (const int box : level.boxes)
            needed.push_back(limit <= 0 || m_isHead[box] ? room : widths[box]);
        const std::vector<int> within = rankBoxes(
            jumpsWithin(level, jumps), level.head < 0 ? startWithin(level, start) : 0, needed, room);
        // Nothing may stand beside a head, not even a box that no jump shown leads to.
        const int first = level.head < 0 ? 0 : 1;
        for (std::size_t place = first; place < within.size(); ++place)
            ranks[level.boxes[place]] = std::max(first, within[place]);
    }
    return ranks;
}

std::vector<int> Nesting::rowsOf(const std::vector<int>& ranks) const
{
    std::vector<int> rows = ranks;
    std::vector<int> heights(ranks.size(), 1);
    for (const Level& level : std::views::reverse(m_levels)) {
        const int first = level.head < 0 ? 0 : 1;
        std::map<int, int> tops; // Until the sum is taken, the height of each rank.
        for (const int box : level.boxes | std::views::drop(first))
            tops[ranks[box]] = std::max(tops[ranks[box]], heights[box]);
        int top = first;
        for (int& value : std::views::values(tops))
            top += std::exchange(value, top);
        for (const int box : level.boxes | std::views::drop(first))
            rows[box] = tops[ranks[box]];
        if (level.head >= 0)
            heights[level.head] = top;
    }
    for (const Level& level : m_levels | std::views::drop(1)) {
        for (const int box : level.boxes | std::views::drop(1))
            rows[box] += rows[level.head];
    }
    return rows;
}

bool Nesting::leadsToNextRank(std::span<const int> ranks, int from, int to) const
{
    if (headOf(to) == from)
        return ranks[to] == 1;
    return headOf(to) == headOf(from) && ranks[to] == ranks[from] + 1;
}

std::vector<QPoint> Nesting::layOut(const LayoutTask& task) const
{
    if (isFlat())
        return layOutRanks(task);
    const DiagramSpacing& spacing = task.spacing;
    // From the inside outwards. A loop's frame is its band with its head, measured from the head's corner.
    std::vector<QRect> frames;
    frames.reserve(task.sizes.size());
    for (const QSize size : task.sizes)
        frames.emplace_back(QPoint(), size);
    std::vector<QPoint> corners(task.sizes.size());
    for (const Level& level : std::views::reverse(m_levels)) {
        LayoutTask part{.jumps = jumpsWithin(level, task.jumps),
                        .start = startWithin(level, task.start),
                        .width = widthAtDepth(task.width, level.depth, spacing),
                        .spacing = spacing};
        for (const int box : level.boxes) {
            part.sizes.push_back(frames[box].size());
            part.ranks.push_back(box == level.head ? 0 : task.ranks[box]);
        }
        const std::vector<QPoint> placed = layOutRanks(part);

        QRectF body;
        for (std::size_t place = level.head < 0 ? 0 : 1; place < placed.size(); ++place) {
            const int box = level.boxes[place];
            const QRectF frame(placed[place], frames[box].size());
            corners[box] = placed[place] - frames[box].topLeft();
            body |= m_isHead[box] ? roomInBand(frame, spacing)
                                  : roomInBand(frame, task.jumps[box].size(), spacing);
        }
        if (level.head < 0)
            continue;
        const QSize size = task.sizes[level.head];
        const QRect head(QPoint(qRound(body.center().x()) - (size.width() / 2), placed.front().y()), size);
        const QRect frame = bandRound(body, head, task.jumps[level.head].size(), spacing).toRect() | head;
        frames[level.head] = frame.translated(-head.topLeft());
        for (const int box : level.boxes | std::views::drop(1))
            corners[box] -= head.topLeft();
    }
    for (const Level& level : m_levels | std::views::drop(1)) {
        for (const int box : level.boxes | std::views::drop(1))
            corners[box] += corners[level.head];
    }
    return corners;
}

std::vector<LoopBand> Nesting::bands(const BoxIndex& boxes, const Successors& jumps,
                                     const DiagramSpacing& spacing) const
{
    std::vector<LoopBand> bands;
    QHash<int, QRectF> frames;
    for (const Level& level : std::views::reverse(m_levels)) {
        if (level.head < 0)
            continue;
        QRectF body;
        for (const int box : level.boxes | std::views::drop(1))
            body |= m_isHead[box] ? roomInBand(frames.value(box), spacing)
                                  : roomInBand(boxes[box], jumps[box].size(), spacing);
        const QRectF area = bandRound(body, boxes[level.head], jumps[level.head].size(), spacing);
        frames.insert(level.head, area | boxes[level.head]);
        bands.push_back({level.head, level.depth - 1, area});
    }
    std::ranges::reverse(bands);
    return bands;
}

std::vector<QPolygonF> routeAroundBands(const BoxIndex& boxes, std::span<const LoopBand> bands,
                                        std::span<const Connection> connections,
                                        const DiagramSpacing& spacing)
{
    if (bands.empty() || connections.empty())
        return routeConnections(boxes, connections, spacing);
    // Arrows run downwards, so one that avoids the foot of a band avoids the band.
    std::vector<QRectF> obstacles;
    obstacles.reserve(boxes.size() + bands.size());
    for (int box = 0; box < boxes.size(); ++box)
        obstacles.push_back(boxes[box]);
    QHash<int, int> feet;
    for (const LoopBand& band : bands) {
        feet.insert(band.head, static_cast<int>(obstacles.size()));
        obstacles.emplace_back(band.area.left(), band.area.bottom() - 1, band.area.width(), 1);
    }
    std::vector<Connection> routed(connections.begin(), connections.end());
    for (Connection& connection : routed) {
        if (connection.fromBand)
            connection.from = feet.value(connection.from, connection.from);
    }
    return routeConnections(BoxIndex(std::move(obstacles)), routed, spacing);
}

bool liesBelow(const LoopBand& band, const QRectF& target, const DiagramSpacing& spacing)
{
    return target.top() > band.area.bottom() + (0.6 * spacing.channel);
}

} // namespace clockmaker
