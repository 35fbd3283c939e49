#pragma once

#include "core/engine/state.h"

#include <span>

namespace clockmaker::engine {

/// Which spaces the records of a table of links join. Play cannot change that.
class LinkMap {
public:
    struct Neighbour {
        Value space = 0;
        Value link = 0;
    };

    explicit LinkMap(const RecordTable& links);

    /// In the order of their records. A space that was added in play has none.
    std::span<const Neighbour> neighboursOf(Value space) const;
    /// None if the two are not joined.
    Value linkBetween(Value first, Value second) const;

private:
    std::vector<std::vector<Neighbour>> m_neighbours;
};

} // namespace clockmaker::engine
