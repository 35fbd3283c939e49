#pragma once

#include "core/engine/link_map.h"

namespace clockmaker::engine {

/// Finds the cheapest ways over those links and spaces of a map that are open. One search finds the ways from
/// every space to one goal, and the latest searches are kept.
class WayFinder {
public:
    /// What is open. A way may begin or end in a closed space.
    struct Terrain {
        const LinkMap* map = nullptr;
        std::vector<Value> costs;   ///< For each link: 0 or more, or none if it is closed.
        std::vector<char> isClosed; ///< For each space.

        bool operator==(const Terrain&) const = default;
    };

    /// The searches made so far are kept if it is the same as before.
    void setTerrain(const Terrain& terrain);

    /// None if there is no way. A total past largestNumber is given as one more than that.
    /// Both of these add the cost of a new search to `work`.
    Value distance(Value from, Value to, std::int64_t& work);
    /// The next space on a cheapest way. Of several it is the first in `order`, which is RecordTable::order.
    Value toward(Value from, Value to, const std::vector<Value>& order, std::int64_t& work);

private:
    struct Length {
        Value cost = std::numeric_limits<Value>::max();
        Value links = 0;

        auto operator<=>(const Length&) const = default;
    };

    struct Search {
        Value goal = none;
        std::vector<Length> lengths; ///< From each space.
    };

    const Search* searchMadeFor(Value goal) const;
    const Search& searchFor(Value goal, std::int64_t& work);

    Terrain m_terrain;
    std::vector<Search> m_searches;
    std::size_t m_searchesMade = 0;
    std::vector<std::int64_t> m_misses; ///< For each space: how often it was an end with no search.
    std::vector<std::pair<Length, Value>> m_queue;
};

} // namespace clockmaker::engine
