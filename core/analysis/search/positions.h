#pragma once

#include "core/analysis/search/moves.h"

#include <deque>
#include <unordered_map>

namespace clockmaker::search {

/// A state in which the engine wants something, and the first way found to it.
struct Position {
    engine::State state;
    int parent = -1;
    std::optional<Move> move; ///< From the parent.
    bool guessed = false;     ///< Some move on the way was.

    std::vector<engine::Site> arrival; ///< The last steps and rows since the parent, in a search of play.

    bool expanded = false; ///< Every move from here has been tried.
    bool isWayOut = false; ///< The player or the clock has a say here, or some move ends the run.
    std::vector<int> next;
    std::vector<engine::Site> passed; ///< The last steps and rows on the way to the first of `next`.
};

/// The positions that a search has met, each once.
class Positions {
public:
    /// Its index, whether it is new or not. References to positions stay valid.
    int add(const engine::State& state, int parent, const std::optional<Move>& move, bool guessed);
    Position& operator[](int index) { return m_all[index]; }
    const Position& operator[](int index) const { return m_all[index]; }
    int size() const { return static_cast<int>(m_all.size()); }

    std::vector<Move> movesTo(int index) const;
    /// One round of each loop that has no way out, whatever the moves.
    std::vector<std::vector<int>> traps() const;

private:
    std::deque<Position> m_all;
    std::unordered_multimap<std::size_t, int> m_byHash;
};

} // namespace clockmaker::search
