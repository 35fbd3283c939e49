#pragma once

#include "core/analysis/checker/checker.h"
#include "core/analysis/search/search.h"

namespace clockmaker {

/// Something that may go wrong at a step, or in a clock's phases.
struct Suspicion {
    Place place; ///< Without a row.
    search::Hazard hazard;

    bool operator==(const Suspicion&) const = default;
};

struct PlayVerdict {
    QList<search::Sighting> sightings;
    /// Neither found nor ruled out. One with no hazard means that anything may go wrong anywhere.
    QList<Suspicion> open;
    QSet<FlowId> flowsOfTurns; ///< The flows that were searched as part of a turn sequence.
};

std::int64_t scaledBy(const CheckOptions& options, std::int64_t work);

/// Whether the counterexample proves the suspected fault.
bool confirms(const search::Sighting& sighting, const Suspicion& suspicion);

/// Finds the faults that play can reach from the beginning of a game. Range analysis rules out most, for any
/// number of turns; the engine then searches for the rest. Faults that `isKnown` accepts are skipped.
PlayVerdict examinePlay(const CompiledDesign& compiled, const CheckOptions& options,
                        const std::function<bool(const Suspicion&)>& isKnown);

} // namespace clockmaker
