#include "core/render/print/outline/packing.h"

#include "core/render/diagram/layout/ordering.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>

namespace clockmaker::print {
namespace {

constexpr int mostTries = 24;      ///< How many unplaced boxes, in order, are tried to fill a page.
constexpr double farLinkCost = 30; ///< The height worth giving up to bring two linked boxes side by side.
constexpr std::size_t mostLevelled = 30;

class Packer {
public:
    explicit Packer(const PackingTask& task)
        : m_task(task), m_sources(reversedArrows(task.jumps)), m_count(static_cast<int>(task.heights.size())),
          m_placed(task.heights.size())
    {}

    std::vector<PackedPage> run()
    {
        std::vector<PackedPage> pages;
        while (m_firstUnplaced < m_count) {
            m_room = pages.empty() ? m_task.firstRoom : m_task.room;
            m_filled.assign(m_task.columns, 0);
            m_columnOf.clear();
            m_order.clear();
            m_pull.clear();
            if (!pages.empty())
                m_room = std::max(m_room, m_task.heights[m_firstUnplaced]);
            while (m_firstUnplaced < m_count && seatNext()) {
            }
            if (m_firstUnplaced == m_count && m_order.size() <= mostLevelled)
                level();
            PackedPage& page = pages.emplace_back(m_task.columns);
            for (const int box : m_order)
                page[m_columnOf[box]].push_back(box);
        }
        return pages;
    }

private:
    bool seatNext()
    {
        if (m_order.empty())
            return seat(m_firstUnplaced);
        std::vector<std::pair<int, int>> candidates;
        candidates.reserve(m_pull.size() + mostTries);
        for (const auto& [box, pull] : m_pull)
            candidates.emplace_back(-pull, box);
        std::ranges::sort(candidates);
        for (int box = m_firstUnplaced; box < std::min(m_count, m_firstUnplaced + mostTries); ++box)
            candidates.emplace_back(0, box);
        return std::ranges::any_of(candidates, [this](const auto& each) { return seat(each.second); });
    }

    bool seat(int box)
    {
        if (m_placed[box] || (m_task.continues[box] && !m_placed[box - 1]))
            return false;
        int best = -1;
        const auto cost = [&](int column) {
            return m_filled[column] + (farLinkCost * farLinks(box, column));
        };
        for (int column = 0; column < m_task.columns; ++column) {
            if (m_filled[column] + m_task.heights[box] <= m_room + 0.01 &&
                (best < 0 || cost(column) < cost(best)))
                best = column;
        }
        if (best < 0)
            return false;
        m_filled[best] += m_task.heights[box] + boxGap;
        m_columnOf[box] = best;
        m_order.push_back(box);
        m_placed[box] = true;
        m_pull.erase(box);
        // A step is attracted more by a page that leads to it than by one that it leads to.
        pullAll(m_task.jumps[box], 2);
        pullAll(m_sources[box], 1);
        while (m_firstUnplaced < m_count && m_placed[m_firstUnplaced])
            ++m_firstUnplaced;
        return true;
    }

    void pullAll(const std::vector<int>& boxes, int pull)
    {
        for (const int box : boxes) {
            if (!m_placed[box])
                m_pull[box] += pull;
        }
    }

    /// The links into a box that no arrow could show, if it stood in this column.
    double farLinks(int box, int column) const
    {
        return static_cast<double>(std::ranges::count_if(m_sources[box], [&](int source) {
            const auto seated = m_columnOf.find(source);
            return seated != m_columnOf.end() && std::abs(seated->second - column) > 1;
        }));
    }

    double pageCost() const
    {
        std::vector<double> filled(m_task.columns, -boxGap);
        double cost = 0;
        for (const auto& [box, column] : m_columnOf) {
            filled[column] += m_task.heights[box] + boxGap;
            cost += farLinks(box, column) * farLinkCost * 2 / 3;
        }
        const double tallest = std::ranges::max(filled);
        return cost + tallest + (tallest > m_room + 0.01 ? 1e6 : 0);
    }

    /// Moves and swaps boxes for as long as that makes the page shorter. The first box stays first.
    void level()
    {
        double cost = pageCost();
        const auto tryColumns = [&](int box, int column, int other, int otherColumn) {
            const std::map<int, int> before = m_columnOf;
            m_columnOf[other] = otherColumn;
            m_columnOf[box] = column;
            if (const double now = pageCost(); now < cost - 1)
                cost = now;
            else
                m_columnOf = before;
        };
        for (double last = cost + 1; cost < last;) {
            last = cost;
            for (std::size_t i = 1; i < m_order.size(); ++i) {
                const int box = m_order[i];
                for (int column = 0; column < m_task.columns; ++column)
                    tryColumns(box, column, box, column);
                for (std::size_t j = 1; j < i; ++j)
                    tryColumns(box, m_columnOf[m_order[j]], m_order[j], m_columnOf[box]);
            }
        }
    }

    const PackingTask& m_task;
    Successors m_sources;
    int m_count;
    std::vector<bool> m_placed;
    int m_firstUnplaced = 0;

    // The height of the current page.
    double m_room = 0;
    std::vector<double> m_filled;
    std::map<int, int> m_columnOf;
    std::vector<int> m_order;
    std::map<int, int> m_pull;
};

double tallestColumn(const PackingTask& task, const PackedPage& page)
{
    double tallest = 0;
    for (const std::vector<int>& column : page) {
        double height = -boxGap;
        for (const int box : column)
            height += task.heights[box] + boxGap;
        tallest = std::max(tallest, height);
    }
    return tallest;
}

/// Down each column in turn, and as short as can be. Returns nothing if that is taller than `room`.
std::optional<PackedPage> packInTurn(const PackingTask& task, const std::vector<int>& order, double room)
{
    std::optional<PackedPage> best;
    for (;;) {
        PackedPage page(1);
        double filled = 0;
        for (const int box : order) {
            if (filled + task.heights[box] > room) {
                page.emplace_back();
                filled = 0;
            }
            page.back().push_back(box);
            filled += task.heights[box] + boxGap;
        }
        const double height = tallestColumn(task, page);
        if (std::ssize(page) > task.columns || height > room)
            return best;
        page.resize(task.columns);
        best = std::move(page);
        room = height - 1;
    }
}

} // namespace

std::vector<PackedPage> packColumns(const PackingTask& task)
{
    std::vector<PackedPage> pages = Packer(task).run();
    if (pages.size() != 1 || task.heights.size() > mostBoxesInTurn)
        return pages;
    const double shortest = tallestColumn(task, pages.front());
    std::vector<int> asGiven(task.heights.size());
    std::iota(asGiven.begin(), asGiven.end(), 0);
    std::vector<int> byRank = asGiven;
    std::ranges::sort(byRank, {}, [&task](int box) { return std::pair(task.ranks[box], box); });
    for (const double slack : {1.12, 1.3}) {
        const double allowed = task.sparesPaper ? shortest + 0.01 : (shortest * slack) + 30;
        for (const std::vector<int>& order : {asGiven, byRank}) {
            if (const std::optional<PackedPage> page =
                    packInTurn(task, order, std::min(task.firstRoom, allowed)))
                return {*page};
        }
    }
    return pages;
}

} // namespace clockmaker::print
