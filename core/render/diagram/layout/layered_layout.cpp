#include "core/render/diagram/layout/layered_layout.h"

#include "core/render/diagram/layout/ordering.h"

#include <algorithm>
#include <cmath>
#include <ranges>

namespace clockmaker {
namespace {

constexpr int balancingSweeps = 8;
constexpr int mostLanes = 6;
constexpr int mostTracks = 32;

int upToMultiple(int value, int unit)
{
    return (value + unit - 1) / unit * unit;
}

/// Arrows leave by both sides of a box, and the higher row takes the outer lane. So they do not cross when
/// the later targets stand in reverse.
void orderForBothSides(Successors& arrows)
{
    for (std::vector<int>& targets : arrows)
        std::reverse(targets.begin() + (std::ssize(targets) / 2), targets.end());
}

class Placer {
public:
    Placer(const LayoutTask& task, const Successors& down)
        : m_task(task), m_down(down), m_up(reversedArrows(down)), m_layers(orderRanks(down, task.ranks)),
          m_centres(down.size())
    {
        for (int box = 0; box < std::ssize(down); ++box) {
            m_widths.push_back(
                widthInRank(task.sizes[box].width(), down[box].size(), box == task.start, task.spacing));
        }
    }

    std::vector<QPoint> positions()
    {
        balance();
        double left = m_centres.front();
        for (std::size_t box = 0; box < m_centres.size(); ++box)
            left = std::min(left, m_centres[box] - (m_widths[box] / 2.0));

        std::vector<QPoint> corners(m_centres.size());
        int top = 0;
        for (const std::vector<int>& layer : m_layers) {
            top += top > 0 ? channelAbove(layer) : 0;
            top = upToMultiple(top, m_task.spacing.grid);
            int height = 0;
            for (const int box : layer) {
                const QSize size = m_task.sizes[box];
                corners[box] = QPoint(qRound(m_centres[box] - left) - (size.width() / 2), top);
                height = std::max(height, size.height());
            }
            top += height;
        }
        return corners;
    }

private:
    void balance()
    {
        for (const std::vector<int>& layer : m_layers)
            settle(layer, m_up);
        for (int sweep = 0; sweep < balancingSweeps; ++sweep) {
            for (const std::vector<int>& layer : m_layers)
                settle(layer, m_up);
            for (const std::vector<int>& layer : std::views::reverse(m_layers))
                settle(layer, m_down);
        }
        for (const std::vector<int>& layer : m_layers)
            settle(layer, m_up);
    }

    /// Moves each box as near to the middle of its neighbours as its order allows, by least squares: boxes
    /// that would collide are pooled and move as one.
    void settle(const std::vector<int>& layer, const Successors& neighbours)
    {
        struct Pool {
            double sum = 0;
            double weight = 0;
            int boxes = 1;
            double shift() const { return sum / weight; }
        };
        std::vector<Pool> pools;
        int packed = 0;
        for (const int box : layer) {
            double wanted = neighbours[box].empty() ? m_centres[box] : 0;
            for (const int other : neighbours[box])
                wanted += m_centres[other] / static_cast<double>(neighbours[box].size());
            const double weight = neighbours[box].empty() ? 0.02 : 1;
            Pool pool{(wanted - packed - (m_widths[box] / 2.0)) * weight, weight};
            for (; !pools.empty() && pools.back().shift() >= pool.shift(); pools.pop_back()) {
                const Pool& last = pools.back();
                pool = {pool.sum + last.sum, pool.weight + last.weight, pool.boxes + last.boxes};
            }
            pools.push_back(pool);
            packed += m_widths[box];
        }

        const int grid = m_task.spacing.grid;
        const int slack = std::max(0, m_task.width - packed) / grid;
        auto box = layer.begin();
        packed = 0;
        for (const Pool& pool : pools) {
            double cells = std::round(pool.shift() / grid);
            if (m_task.width > 0) {
                const int half = m_task.width / grid / 2;
                cells = std::clamp<double>(cells, -half, slack - half);
            }
            for (int i = 0; i < pool.boxes; ++i, ++box) {
                m_centres[*box] = (cells * grid) + packed + (m_widths[*box] / 2.0);
                packed += m_widths[*box];
            }
        }
    }

    /// High enough for the most arrows that run across at any one place.
    int channelAbove(const std::vector<int>& layer) const
    {
        std::vector<std::pair<double, int>> ends;
        for (const int box : layer) {
            double left = m_centres[box];
            double right = left;
            for (const int from : m_up[box]) {
                left = std::min(left, m_centres[from] + 1);
                right = std::max(right, m_centres[from] - 1);
            }
            ends.emplace_back(left, 1);
            ends.emplace_back(right, -1);
        }
        std::ranges::sort(ends);
        int open = 0;
        int tracks = 1;
        for (const auto& [x, change] : ends)
            tracks = std::max(tracks, open += change);
        return m_task.spacing.channel + ((std::min(tracks, mostTracks) - 1) * m_task.spacing.track);
    }

    const LayoutTask& m_task;
    const Successors& m_down;
    Successors m_up;
    Layers m_layers;
    std::vector<double> m_centres;
    std::vector<int> m_widths;
};

} // namespace

int widthInRank(int boxWidth, std::size_t jumps, bool isStart, const DiagramSpacing& spacing)
{
    const int lanes = std::clamp(static_cast<int>((jumps + 1) / 2), 1, mostLanes);
    const int side = spacing.margin + (spacing.lane / 2) + ((lanes - 1) * spacing.lane);
    return upToMultiple(boxWidth + (2 * std::max(side, isStart ? spacing.startMark : 0)), 2 * spacing.grid);
}

std::vector<QPoint> layOutRanks(const LayoutTask& task)
{
    if (task.sizes.empty())
        return {};
    Successors arrows = arrowsToNextRank(task.jumps, task.ranks);
    if (!task.spacing.busPerSource)
        orderForBothSides(arrows);
    return Placer(task, arrows).positions();
}

} // namespace clockmaker
