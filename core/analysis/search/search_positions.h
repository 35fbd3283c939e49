#pragma once

#include "core/analysis/search/moves.h"

#include <QHash>

#include <deque>

namespace clockmaker::search {

/// A state with a pending request, and the first path found to it.
struct SearchPosition {
    engine::State state;
    int parent = -1;
    std::optional<Move> move; ///< The move from the parent.
    bool guessed = false;     ///< Some move on the path was guessed.
    int sameHash = -1;        ///< The previous position whose state has the same hash.

    std::vector<engine::Site> arrival; ///< The last steps and rows since the parent, in a search of play.

    bool expanded = false; ///< Every move from here has been tried.
    bool isWayOut = false; ///< The player or a clock decides here, or some move ends the run.
    std::vector<int> next;
    std::vector<engine::Site> passed; ///< The last steps and rows on the way to the first of `next`.
};

/// The distinct positions that a search has reached.
class SearchPositions {
public:
    /// Returns the position's index, whether or not it is new. References to positions stay valid.
    int add(const engine::State& state, int parent, const std::optional<Move>& move, bool guessed);
    SearchPosition& operator[](int index) { return m_all[index]; }
    const SearchPosition& operator[](int index) const { return m_all[index]; }
    int size() const { return static_cast<int>(m_all.size()); }

    std::vector<Move> movesTo(int index) const;
    /// One cycle of each loop that no move can leave.
    std::vector<std::vector<int>> traps() const;

private:
    std::deque<SearchPosition> m_all;
    QHash<std::size_t, int> m_newestByHash;
};

} // namespace clockmaker::search
