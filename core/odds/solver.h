#pragma once

#include "core/odds/experiment.h"

#include <chrono>
#include <functional>

namespace clockmaker::odds {

inline constexpr std::int64_t maxRuns = 1'000'000'000;
inline constexpr int maxThreads = 256;

struct Effort {
    bool simulates = false; ///< Even where exact odds are available.
    std::int64_t runs = 10'000;
    std::uint64_t seed = 1;
    int threads = 0; ///< Zero is one for each core. It changes nothing but the speed.
    /// A simulation that takes longer returns the runs completed so far.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(20);
    /// Scales the limit on the size of a search for exact odds.
    double patience = 1;
};

/// Both are optional, and are called on the thread that does the solving.
struct SolverCallbacks {
    std::function<bool()> isCancelled;
    /// Called a few times a second with an estimate, whose `runs` and `runsLeft` give the progress.
    std::function<void(const Odds&)> estimated;

    bool cancelled() const { return isCancelled && isCancelled(); }
};

/// Finds the odds by the best method within the time and memory limits. Returns nothing if cancelled.
std::optional<Odds> solve(const Experiment& experiment, const Effort& effort = {},
                          const SolverCallbacks& callbacks = {});

} // namespace clockmaker::odds
