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
    /// Neither met nor ruled out. One with no hazard stands for anything, anywhere.
    QList<Suspicion> open;
    QSet<FlowId> flowsOfTurns; ///< Those that were followed through a turn sequence.
};

std::int64_t scaledBy(const CheckOptions& options, std::int64_t work);

/// Whether the sighting is what was suspected.
bool confirms(const search::Sighting& sighting, const Suspicion& suspicion);

/// Finds what play can meet from the beginning of a game. Ranges rule out most of it, for any number of
/// turns; the engine then plays to meet the rest. It does not look for what `isKnown` accepts.
PlayVerdict examinePlay(const CompiledDesign& compiled, const CheckOptions& options,
                        const std::function<bool(const Suspicion&)>& isKnown);

} // namespace clockmaker
