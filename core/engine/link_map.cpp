#include "core/engine/link_map.h"

#include <algorithm>
#include <utility>

namespace clockmaker::engine {

LinkMap::LinkMap(const RecordTable& links)
{
    for (Value link = 0; link < links.size(); ++link) {
        const Value first = links.cell(link, RecordTable::First);
        const Value second = links.cell(link, RecordTable::Second);
        m_neighbours.resize(std::max<Value>({std::ssize(m_neighbours), first + 1, second + 1}));
        m_neighbours[first].push_back({second, link});
        m_neighbours[second].push_back({first, link});
    }
    for (std::vector<Neighbour>& neighbours : m_neighbours)
        std::ranges::sort(neighbours, {}, &Neighbour::space);
}

std::span<const LinkMap::Neighbour> LinkMap::neighboursOf(Value space) const
{
    if (space < 0 || space >= std::ssize(m_neighbours))
        return {};
    return m_neighbours[space];
}

Value LinkMap::linkBetween(Value first, Value second) const
{
    const std::span<const Neighbour> neighbours = neighboursOf(first);
    const auto found = std::ranges::lower_bound(neighbours, second, {}, &Neighbour::space);
    return found != neighbours.end() && found->space == second ? found->link : none;
}

} // namespace clockmaker::engine
