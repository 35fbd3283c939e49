#include "core/render/diagram/layout/ranking.h"

#include <algorithm>

namespace clockmaker {

std::vector<int> rankBoxes(const Successors& jumps, int start, std::span<const int> widths, int limit)
{
    const int count = static_cast<int>(jumps.size());
    std::vector<bool> entered(jumps.size());
    for (int from = 0; from < count; ++from) {
        for (const int to : jumps[from])
            entered[to] = entered[to] || to != from;
    }

    std::vector<int> ranks(jumps.size(), -1);
    std::vector<int> filled;
    const auto seat = [&](int box, int rank) {
        if (limit > 0) {
            while (rank < std::ssize(filled) && filled[rank] + widths[box] > limit)
                ++rank;
            filled.resize(std::max<std::size_t>(filled.size(), rank + 1));
            filled[rank] += widths[box];
        }
        ranks[box] = rank;
    };
    const auto spreadFrom = [&](int root) {
        if (ranks[root] >= 0)
            return;
        // A step that nothing reaches sits just above a step that it leads to.
        const auto below = std::ranges::find_if(jumps[root], [&ranks](int to) { return ranks[to] > 0; });
        seat(root, below == jumps[root].end() ? 0 : ranks[*below] - 1);

        std::vector<int> queue{root};
        for (std::size_t next = 0; next < queue.size(); ++next) {
            const int from = queue[next];
            for (const int to : jumps[from]) {
                if (ranks[to] < 0) {
                    seat(to, ranks[from] + 1);
                    queue.push_back(to);
                }
            }
        }
    };

    if (start >= 0)
        spreadFrom(start);
    for (int box = 0; box < count; ++box) {
        if (!entered[box])
            spreadFrom(box);
    }
    for (int box = 0; box < count; ++box)
        spreadFrom(box);
    return ranks;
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
