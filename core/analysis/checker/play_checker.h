#pragma once

#include "core/analysis/checker/checker.h"
#include "core/analysis/search/search.h"

namespace clockmaker {

/// Something that may go wrong at a step, or in a clock's phases.
struct SuspectedFault {
    Place place; ///< Without a row.
    search::Hazard hazard;

    bool operator==(const SuspectedFault&) const = default;
};

struct PlayCheckResult {
    QList<search::Counterexample> counterexamples;
    /// Neither found nor ruled out. One with no hazard means that anything may go wrong anywhere.
    QList<SuspectedFault> open;
    QSet<FlowId> flowsOfTurns; ///< The flows that were searched as part of a turn sequence.
};

std::int64_t scaledBy(const CheckOptions& options, std::int64_t work);

/// Whether the compiler has reported an error in this part of the design.
bool hasError(const CompiledDesign& compiled, ItemId part);

/// Whether the counterexample proves the suspected fault.
bool confirms(const search::Counterexample& counterexample, const SuspectedFault& suspect);

/// Finds the faults that play can reach from the beginning of a game. Range analysis rules out most, for any
/// number of turns; the engine then searches for the rest. Faults that `isKnown` accepts are skipped.
PlayCheckResult examinePlay(const CompiledDesign& compiled, const CheckOptions& options,
                            const std::function<bool(const SuspectedFault&)>& isKnown);

} // namespace clockmaker
