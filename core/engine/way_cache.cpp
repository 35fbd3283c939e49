#include "core/engine/way_cache.h"

#include <algorithm>

namespace clockmaker::engine {

WayCache& WayCache::operator=(const WayCache& other)
{
    if (this != &other)
        *this = WayCache();
    return *this;
}

bool WayCache::recall(std::span<const Value> key)
{
    const auto known = std::ranges::find_if(m_entries, [key](const Entry& entry) {
        return !entry.isStale && std::ranges::equal(entry.key, key);
    });
    m_current = static_cast<std::size_t>(known - m_entries.begin());
    return known != m_entries.end();
}

void WayCache::keep(std::span<const Value> key, const WayFinder::Terrain& terrain)
{
    constexpr std::size_t mostEntries = 16;
    // A stale entry's searches are still good if its filter has come out the same.
    const auto stale = std::ranges::find_if(
        m_entries, [key](const Entry& entry) { return std::ranges::equal(entry.key, key); });
    m_current = stale != m_entries.end() ? static_cast<std::size_t>(stale - m_entries.begin())
                                         : m_entriesMade++ % mostEntries;
    m_entries.resize(std::max(m_entries.size(), m_current + 1));
    Entry& entry = m_entries[m_current];
    entry.key.assign(key.begin(), key.end());
    entry.isStale = false;
    entry.finder.setTerrain(terrain);
}

} // namespace clockmaker::engine
