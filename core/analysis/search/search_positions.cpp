#include "core/analysis/search/search_positions.h"

#include <algorithm>

namespace clockmaker::search {

int SearchPositions::add(const engine::State& state, int parent, const std::optional<Move>& move,
                         bool guessed)
{
    const std::size_t hash = engine::hashOf(state);
    const int newest = m_newestByHash.value(hash, -1);
    for (int known = newest; known >= 0; known = m_all[known].sameHash) {
        if ((guessed || !m_all[known].guessed) && m_all[known].state == state)
            return known;
    }
    m_newestByHash.insert(hash, size());
    m_all.push_back({state, parent, move, guessed, newest});
    return size() - 1;
}

std::vector<Move> SearchPositions::movesTo(int index) const
{
    std::vector<Move> moves;
    for (; index >= 0 && m_all[index].move; index = m_all[index].parent)
        moves.push_back(*m_all[index].move);
    std::ranges::reverse(moves);
    return moves;
}

std::vector<std::vector<int>> SearchPositions::traps() const
{
    std::vector<std::vector<int>> before(m_all.size());
    std::vector<int> pending;
    for (int index = 0; index < size(); ++index) {
        const SearchPosition& position = m_all[index];
        for (const int next : position.next)
            before[next].push_back(index);
        if (position.isWayOut || !position.expanded || position.next.empty())
            pending.push_back(index);
    }
    std::vector<bool> done(m_all.size());
    while (!pending.empty()) {
        const int index = pending.back();
        pending.pop_back();
        if (!done[index])
            pending.insert(pending.end(), before[index].begin(), before[index].end());
        done[index] = true;
    }

    // The remaining positions lead only to one another, so any walk from one reaches a cycle.
    std::vector<std::vector<int>> rounds;
    for (int first = 0; first < size(); ++first) {
        std::vector<int> walk;
        int index = first;
        for (; !done[index]; index = m_all[index].next.front()) {
            done[index] = true;
            walk.push_back(index);
        }
        if (const auto again = std::ranges::find(walk, index); again != walk.end())
            rounds.emplace_back(again, walk.end());
    }
    return rounds;
}

} // namespace clockmaker::search
