#pragma once

#include "core/odds/experiment.h"

#include <chrono>
#include <functional>

namespace clockmaker::odds {

inline constexpr std::int64_t maxRuns = 1'000'000'000;
inline constexpr int maxThreads = 256;

struct Effort {
    bool simulates = false; ///< Even where exact odds could be had.
    std::int64_t runs = 10'000;
    std::uint64_t seed = 1;
    int threads = 0; ///< Zero is one for each core. It changes nothing but the speed.
    /// A simulation that takes longer gives the runs that it has.
    std::chrono::milliseconds timeLimit = std::chrono::seconds(20);
    /// How large a search for exact odds may grow, against the usual limit.
    double patience = 1;
};

/// Both are optional, and are called on the thread that does the solving.
struct Watch {
    std::function<bool()> isCancelled;
    /// A few times a second, with a sampled estimate whose `runs` and `runsLeft` tell how far it has got.
    std::function<void(const Odds&)> estimated;

    bool cancelled() const { return isCancelled && isCancelled(); }
};

/// By the best method that fits the limits on time and memory. Nothing if it is cancelled.
std::optional<Odds> solve(const Experiment& experiment, const Effort& effort = {}, const Watch& watch = {});

} // namespace clockmaker::odds
