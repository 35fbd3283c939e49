#pragma once

#include "core/analysis/search/lapses.h"
#include "core/analysis/search/play_outline.h"

#include <functional>
#include <set>

namespace clockmaker::ranges {

/// Something that may go wrong at an instruction, for all that the ranges show.
struct Doubt {
    engine::Address address = 0;
    search::Hazard hazard;

    auto operator<=>(const Doubt&) const = default;
};

struct Doubts {
    std::set<Doubt> all;
    QSet<ItemId> conditions; ///< The clocks and actions whose conditions may meet a fault.
    /// The work allowed was enough, so nothing else can go wrong. That leaves aside what the compiler has
    /// reported, and trails and records that pile up over many turns.
    bool complete = true;
};

/// Follows every way that play can take, for any number of turns. `work` is in instructions and values
/// copied.
Doubts findDoubts(const CompiledDesign& compiled, const search::PlayOutline& play, std::int64_t work,
                  const std::function<bool()>& isCancelled);

} // namespace clockmaker::ranges
