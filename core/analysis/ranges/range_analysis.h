#pragma once

#include "core/analysis/search/play_outline.h"
#include "core/analysis/search/silent_faults.h"

#include <functional>
#include <map>
#include <set>

namespace clockmaker::ranges {

/// A fault at an instruction that the range analysis cannot rule out.
struct PossibleFault {
    engine::Address address = 0;
    search::Hazard hazard;

    auto operator<=>(const PossibleFault&) const = default;
};

struct PossibleFaults {
    std::set<PossibleFault> all;
    QSet<ItemId> conditions; ///< The clocks and actions whose conditions may meet a fault.
    /// For each Distance and Toward that is reached: its two spaces, if they are always the same two and no
    /// links join them.
    std::map<engine::Address, std::optional<std::pair<engine::Value, engine::Value>>> missingWays;
    /// The analysis finished, so no other fault is possible, apart from those that the compiler has reported,
    /// trails and records that pile up over many turns, and triggers that fire each other.
    bool complete = true;
};

/// Analyses every path of play, for any number of turns. `work` counts instructions and values copied.
PossibleFaults findPossibleFaults(const CompiledDesign& compiled, const search::PlayOutline& play,
                                  std::int64_t work, const std::function<bool()>& isCancelled);

} // namespace clockmaker::ranges
