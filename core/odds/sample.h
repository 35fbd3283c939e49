#pragma once

#include "core/odds/assumption_log.h"
#include "core/odds/histogram.h"
#include "core/odds/run.h"

#include <atomic>

namespace clockmaker::odds {

/// The totals of some simulated runs. Its size does not grow with their number, and the order in which runs
/// are added and samples merged makes no difference.
struct Sample {
    struct Stopped {
        std::int64_t count = 0;
        std::int64_t firstRun = 0;
        CutOff cutOff; ///< From the first such run.
    };

    explicit Sample(const Experiment& experiment);

    void merge(const Sample& other);
    Odds estimate(const Experiment& experiment) const;

    std::int64_t runs = 0;
    std::vector<std::int64_t> marks;
    std::vector<Histogram> endings; ///< For each measured value.
    std::vector<Histogram> byTurn;  ///< For each measured value at the start, and then after each turn.
    std::size_t mostReadings = 0;   ///< How many of `byTurn` the longest run filled.
    std::map<StopCause, Stopped> stopped;
    AssumptionLog assumptions;
};

/// Plays runs by the dice and the assumed odds. Run number N of a seed is always the same.
class Sampler : private RunWatcher {
public:
    /// `abandon` may be set from any thread.
    Sampler(const Experiment& experiment, std::uint64_t seed, const std::atomic<bool>& abandon);

    /// False, with the run left out, if it was abandoned.
    bool play(std::int64_t number, Sample& sample);
    const Run& lastRun() const { return m_run; }

private:
    void turnEnded() override;
    bool interrupts() override { return m_abandon.load(std::memory_order_relaxed); }
    void count(std::int64_t number, Sample& sample);

    const Experiment& m_experiment;
    std::uint64_t m_seed;
    const std::atomic<bool>& m_abandon;
    engine::Program m_program;
    Run m_run;
    std::vector<engine::Value> m_readings;
};

} // namespace clockmaker::odds
