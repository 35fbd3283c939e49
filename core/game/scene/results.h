#pragma once

#include "core/game/scene/moment.h"
#include "core/scene/card.h"

namespace clockmaker::game {

struct MoveResults {
    std::vector<scene::Result> results;
    bool hasMore = false;            ///< Earlier orders were too many for a card.
    const Passage* latest = nullptr; ///< Of the result that stands out, or else of the last.
};

/// What the last move brought about, without the steps that only led elsewhere.
MoveResults resultsOf(const Moment& moment);

} // namespace clockmaker::game
