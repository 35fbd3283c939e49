#pragma once

#include "core/analysis/search/play_outline.h"

namespace clockmaker::search {

/// What one search is to cover.
struct SearchPlan {
    static constexpr int wholeGame = -1;

    int flow = 0;                ///< With `play`, it may be wholeGame.
    QList<StepId> from;          ///< Empty is the flow's start, as a caller would run it.
    std::int64_t work = 0;       ///< The most work to take from the budget.
    std::int64_t wholeRange = 0; ///< See trialValues().

    /// Set to search play from the beginning of a game, and not a flow in any position.
    const PlayOutline* play = nullptr;
    bool variesStart = false; ///< Variables and columns begin at any value, as settings always do.
    bool keepsCounts = false; ///< Positions that differ only in an unread number stay distinct.
};

} // namespace clockmaker::search
