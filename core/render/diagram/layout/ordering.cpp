#include "core/render/diagram/layout/ordering.h"

#include <algorithm>

namespace clockmaker {
namespace {

constexpr int mostSweeps = 24;
constexpr int mostSwapPasses = 12;

std::vector<int> placesIn(const Layers& layers, std::size_t boxes)
{
    std::vector<int> places(boxes);
    for (const std::vector<int>& layer : layers) {
        for (int place = 0; place < std::ssize(layer); ++place)
            places[layer[place]] = place;
    }
    return places;
}

/// Improves an order by Sugiyama's method: sort each rank by its neighbours, then swap adjacent boxes.
class CrossingReducer {
public:
    CrossingReducer(const Successors& down, const Successors& up, Layers layers)
        : m_down(down), m_up(up), m_layers(std::move(layers)), m_places(placesIn(m_layers, down.size())),
          m_keys(down.size())
    {}

    void sweep(int number)
    {
        const bool downwards = number % 2 == 0;
        for (std::size_t i = 1; i < m_layers.size(); ++i)
            sortByNeighbours(m_layers[downwards ? i : m_layers.size() - 1 - i], downwards ? m_up : m_down);
        // Swapping boxes that tie lets the order leave a plateau.
        const bool swapTies = number % 4 >= 2;
        for (int pass = 0; pass < mostSwapPasses && swapAdjacent(swapTies); ++pass) {
        }
    }

    const Layers& layers() const { return m_layers; }

private:
    /// A box with no neighbours on that side keeps its place.
    void sortByNeighbours(std::vector<int>& layer, const Successors& neighbours)
    {
        std::vector<int> movable;
        for (const int box : layer) {
            if (neighbours[box].empty())
                continue;
            double sum = 0;
            for (const int other : neighbours[box])
                sum += m_places[other];
            m_keys[box] = sum / static_cast<double>(neighbours[box].size());
            movable.push_back(box);
        }
        std::ranges::sort(movable, {}, [this](int box) { return std::pair(m_keys[box], m_places[box]); });
        auto next = movable.begin();
        for (int place = 0; place < std::ssize(layer); ++place) {
            if (!neighbours[layer[place]].empty())
                layer[place] = *next++;
            m_places[layer[place]] = place;
        }
    }

    bool swapAdjacent(bool swapTies)
    {
        bool improved = false;
        for (std::vector<int>& layer : m_layers) {
            for (std::size_t i = 1; i < layer.size(); ++i) {
                const auto [now, swapped] = crossingsOfPair(layer[i - 1], layer[i]);
                if (swapped < now || (swapTies && now > 0 && swapped == now)) {
                    std::swap(m_places[layer[i - 1]], m_places[layer[i]]);
                    std::swap(layer[i - 1], layer[i]);
                    improved = improved || swapped < now;
                }
            }
        }
        return improved;
    }

    std::pair<int, int> crossingsOfPair(int left, int right) const
    {
        std::pair<int, int> crossings;
        for (const Successors* side : {&m_up, &m_down}) {
            for (const int a : (*side)[left]) {
                for (const int b : (*side)[right]) {
                    crossings.first += m_places[a] > m_places[b] ? 1 : 0;
                    crossings.second += m_places[a] < m_places[b] ? 1 : 0;
                }
            }
        }
        return crossings;
    }

    const Successors& m_down;
    const Successors& m_up;
    Layers m_layers;
    std::vector<int> m_places;
    std::vector<double> m_keys;
};

/// Depth first. Following arrows backwards too keeps branches that meet again side by side.
Layers firstOrder(const Successors& down, const Successors& up, std::span<const int> ranks, bool backwardsToo)
{
    Layers layers(ranks.empty() ? 0 : std::ranges::max(ranks) + 1);
    std::vector<bool> seen(down.size());
    std::vector<int> stack;
    for (int box = static_cast<int>(down.size()) - 1; box >= 0; --box) {
        if (up[box].empty())
            stack.push_back(box);
    }
    while (!stack.empty()) {
        const int box = stack.back();
        stack.pop_back();
        if (seen[box])
            continue;
        seen[box] = true;
        layers[ranks[box]].push_back(box);
        if (backwardsToo)
            stack.insert(stack.end(), up[box].rbegin(), up[box].rend());
        stack.insert(stack.end(), down[box].rbegin(), down[box].rend());
    }
    return layers;
}

} // namespace

Successors reversedArrows(const Successors& arrows)
{
    Successors reversed(arrows.size());
    for (int from = 0; from < std::ssize(arrows); ++from) {
        for (const int to : arrows[from])
            reversed[to].push_back(from);
    }
    return reversed;
}

Layers orderRanks(const Successors& arrows, std::span<const int> ranks)
{
    const Successors up = reversedArrows(arrows);
    Layers best = firstOrder(arrows, up, ranks, false);
    std::int64_t fewest = countCrossings(arrows, best);
    for (const bool backwardsToo : {false, true}) {
        CrossingReducer untangler(arrows, up, firstOrder(arrows, up, ranks, backwardsToo));
        for (int sweep = 0; sweep < mostSweeps && fewest > 0; ++sweep) {
            untangler.sweep(sweep);
            if (const std::int64_t crossings = countCrossings(arrows, untangler.layers());
                crossings < fewest) {
                fewest = crossings;
                best = untangler.layers();
            }
        }
    }
    return best;
}

std::int64_t countCrossings(const Successors& arrows, const Layers& layers)
{
    const std::vector<int> places = placesIn(layers, arrows.size());
    std::int64_t crossings = 0;
    for (std::size_t rank = 0; rank + 1 < layers.size(); ++rank) {
        // A Fenwick tree over the next rank, counted from the right, of the arrows seen so far.
        const int size = static_cast<int>(layers[rank + 1].size());
        std::vector<int> ends(size + 1);
        for (const int from : layers[rank]) {
            for (const int to : arrows[from]) {
                for (int i = size - places[to] - 1; i > 0; i -= i & -i)
                    crossings += ends[i];
            }
            for (const int to : arrows[from]) {
                for (int i = size - places[to]; i <= size; i += i & -i)
                    ++ends[i];
            }
        }
    }
    return crossings;
}

} // namespace clockmaker
