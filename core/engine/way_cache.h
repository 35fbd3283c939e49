#pragma once

#include "core/engine/way_finder.h"

namespace clockmaker::engine {

/// A filter of a map says what it reads as a set of bits, which several columns may share.
inline constexpr Value pendingChangesBit = 1;

constexpr Value columnBit(std::int32_t table, Value column)
{
    constexpr Value bits = 47;
    constexpr Value stride = 11;
    return Value{2} << (((table * stride) + column) % bits);
}

/// Remembers what the latest filters have left open of their maps, so that `distance` need not test every
/// link again. It is no part of the state, changes no result, and is empty in a copy.
///
/// A filter's key is a number that identifies its code, the bits of what it reads, and then each other value
/// that it reads.
class WayCache {
public:
    WayCache() = default;
    WayCache(const WayCache& /*other*/) {}
    WayCache(WayCache&&) = default;
    ~WayCache() = default;
    WayCache& operator=(const WayCache& other);
    WayCache& operator=(WayCache&&) = default;

    /// Makes this key's finder the current one, if it is known and nothing that it reads has changed.
    bool recall(std::span<const Value> key);
    /// Makes the current finder one for this key and terrain.
    void keep(std::span<const Value> key, const WayFinder::Terrain& terrain);
    WayFinder& current() { return m_entries[m_current].finder; }

    /// Call it when what these bits stand for has changed. By default anything may have.
    void forget(Value changed = -1)
    {
        for (Entry& entry : m_entries)
            entry.isStale = entry.isStale || changed == -1 || (entry.key[1] & changed) != 0;
    }
    void forgetColumn(std::int32_t table, Value column)
    {
        if (!m_entries.empty())
            forget(columnBit(table, column));
    }

private:
    struct Entry {
        std::vector<Value> key;
        bool isStale = false;
        WayFinder finder;
    };

    std::vector<Entry> m_entries;
    std::size_t m_current = 0;
    std::size_t m_entriesMade = 0;
};

} // namespace clockmaker::engine
