#include "core/render/diagram/layout/ranking.h"

#include <algorithm>

namespace clockmaker {
namespace {

class Ranker {
public:
    Ranker(const Successors& jumps, std::span<const int> widths, int limit)
        : m_jumps(jumps), m_widths(widths), m_limit(limit), m_ranks(jumps.size(), -1)
    {}

    void spreadFrom(int root)
    {
        if (m_ranks[root] >= 0)
            return;
        // A step that nothing reaches sits just above a step that it leads to.
        const auto below = std::ranges::find_if(m_jumps[root], [this](int to) { return m_ranks[to] > 0; });
        seat(root, below == m_jumps[root].end() ? 0 : m_ranks[*below] - 1);

        std::vector<int> queue{root};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int from = queue[next];
            for (const int to : m_jumps[from]) {
                if (m_ranks[to] < 0) {
                    seat(to, m_ranks[from] + 1);
                    queue.push_back(to);
                }
            }
        }
    }

    const std::vector<int>& ranks() const { return m_ranks; }

private:
    void seat(int box, int rank)
    {
        if (m_limit > 0) {
            while (rank < std::ssize(m_filled) && m_filled[rank] + m_widths[box] > m_limit)
                ++rank;
            m_filled.resize(std::max<std::size_t>(m_filled.size(), rank + 1));
            m_filled[rank] += m_widths[box];
        }
        m_ranks[box] = rank;
    }

    const Successors& m_jumps;
    std::span<const int> m_widths;
    int m_limit;
    std::vector<int> m_ranks;
    std::vector<int> m_filled;
};

} // namespace

std::vector<int> rankBoxes(const Successors& jumps, int start, std::span<const int> widths, int limit)
{
    const int count = static_cast<int>(jumps.size());
    std::vector<bool> entered(jumps.size());
    for (int from = 0; from < count; ++from) {
        for (const int to : jumps[from])
            entered[to] = entered[to] || to != from;
    }

    Ranker ranker(jumps, widths, limit);
    if (start >= 0)
        ranker.spreadFrom(start);
    for (int box = 0; box < count; ++box) {
        if (!entered[box])
            ranker.spreadFrom(box);
    }
    for (int box = 0; box < count; ++box)
        ranker.spreadFrom(box);
    return ranker.ranks();
}

Successors arrowsToNextRank(const Successors& jumps, std::span<const int> ranks)
{
    Successors arrows(jumps.size());
    for (std::size_t from = 0; from < jumps.size(); ++from) {
        for (const int to : jumps[from]) {
            if (ranks[to] == ranks[from] + 1 && std::ranges::find(arrows[from], to) == arrows[from].end())
                arrows[from].push_back(to);
        }
    }
    return arrows;
}

} // namespace clockmaker
