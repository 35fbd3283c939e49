#include "core/engine/way_finder.h"

#include <algorithm>
#include <functional>

namespace clockmaker::engine {
namespace {

constexpr std::size_t searchesKept = 64;
/// On a very large map fewer searches are kept, so that together they have no more lengths than this.
constexpr std::size_t lengthsKept = 1'000'000;
constexpr std::int64_t workOfSpace = 16;

Value totalCost(Value first, Value second)
{
    return std::min(first + second, largestNumber + 1);
}

} // namespace

void WayFinder::setTerrain(const Terrain& terrain)
{
    if (terrain == m_terrain)
        return;
    m_terrain = terrain;
    for (Search& search : m_searches)
        search.goal = none;
    m_searchesMade = 0;
    m_misses.assign(terrain.isClosed.size(), 0);
}

Value WayFinder::distance(Value from, Value to, std::int64_t& work)
{
    // Links go both ways, so either end will do as the goal. The one that keeps coming up is the better.
    if (!searchMadeFor(to) && (searchMadeFor(from) || ++m_misses[from] > ++m_misses[to]))
        std::swap(from, to);
    const Length length = searchFor(to, work).lengths[from];
    return length == Length{} ? none : length.cost;
}

Value WayFinder::toward(Value from, Value to, const std::vector<Value>& order, std::int64_t& work)
{
    if (from == to)
        return from;
    const std::vector<Length>& lengths = searchFor(to, work).lengths;
    const auto comesBefore = [&](Value space, Value other) {
        work += std::ssize(order);
        return std::ranges::find(order, space) < std::ranges::find(order, other);
    };
    Value next = none;
    for (const auto& [space, link] : m_terrain.map->neighboursOf(from)) {
        ++work;
        const Value cost = m_terrain.costs[link];
        // Over a link that costs nothing the rest must have fewer links, or a march could go to and fro.
        const bool isOnWay = cost != none && (space == to || m_terrain.isClosed[space] == 0) &&
                             lengths[space] < lengths[from] &&
                             totalCost(lengths[space].cost, cost) == lengths[from].cost;
        if (isOnWay && (next == none || comesBefore(space, next)))
            next = space;
    }
    return next;
}

const WayFinder::Search* WayFinder::searchMadeFor(Value goal) const
{
    const auto found = std::ranges::find(m_searches, goal, &Search::goal);
    return found == m_searches.end() ? nullptr : &*found;
}

/// Dijkstra's algorithm, outwards from the goal.
const WayFinder::Search& WayFinder::searchFor(Value goal, std::int64_t& work)
{
    if (const Search* made = searchMadeFor(goal))
        return *made;
    const std::size_t spaces = m_terrain.isClosed.size();
    const std::size_t place = m_searchesMade++ % std::min(searchesKept, lengthsKept / spaces);
    m_searches.resize(std::max(m_searches.size(), place + 1));
    Search& search = m_searches[place];
    search.goal = goal;
    search.lengths.assign(spaces, {});
    search.lengths[goal] = {0, 0};
    work += std::ssize(search.lengths);

    m_queue.assign({{search.lengths[goal], goal}});
    while (!m_queue.empty()) {
        std::ranges::pop_heap(m_queue, std::greater());
        const auto [length, nearest] = m_queue.back();
        m_queue.pop_back();
        if (length != search.lengths[nearest])
            continue;
        for (const auto& [space, link] : m_terrain.map->neighboursOf(nearest)) {
            ++work;
            if (m_terrain.costs[link] == none)
                continue;
            const Length further{totalCost(length.cost, m_terrain.costs[link]), length.links + 1};
            if (further >= search.lengths[space])
                continue;
            search.lengths[space] = further;
            if (m_terrain.isClosed[space] != 0)
                continue;
            work += workOfSpace;
            m_queue.emplace_back(further, space);
            std::ranges::push_heap(m_queue, std::greater());
        }
    }
    return search;
}

} // namespace clockmaker::engine
