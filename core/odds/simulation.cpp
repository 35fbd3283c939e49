#include "core/odds/simulation.h"

#include "core/odds/sample.h"

#include <QThread>

#include <future>
#include <mutex>

namespace clockmaker::odds {
namespace {

using namespace std::chrono_literals;
using Stopwatch = std::chrono::steady_clock;

/// Workers claim runs in batches, and merge their results periodically.
class Simulation {
public:
    Simulation(const Experiment& experiment, const Effort& effort)
        : m_experiment(experiment), m_effort(effort), m_total(experiment)
    {}

    std::optional<Odds> run(const SolverCallbacks& callbacks)
    {
        const int threads = m_effort.threads > 0 ? m_effort.threads : QThread::idealThreadCount();
        std::vector<std::future<void>> workers(std::clamp<std::int64_t>(m_effort.runs, 1, threads));
        for (std::future<void>& worker : workers)
            worker = std::async(std::launch::async, &Simulation::work, this);
        for (std::future<void>& worker : workers) {
            while (worker.wait_for(20ms) == std::future_status::timeout)
                supervise(callbacks);
            worker.get();
        }
        return callbacks.cancelled() ? std::nullopt : std::optional(estimate(m_total));
    }

private:
    void supervise(const SolverCallbacks& callbacks)
    {
        const Stopwatch::time_point now = Stopwatch::now();
        // Running batches are allowed to finish, so that the sample is not biased against slow runs.
        m_closed = now - m_start > m_effort.timeLimit;
        if (callbacks.cancelled() || now - m_start > m_effort.timeLimit * 5 / 4)
            m_abandoned = true;
        if (!callbacks.estimated || now < m_nextEstimate)
            return;
        if (const Sample soFar = total(); soFar.runs > 0) {
            callbacks.estimated(estimate(soFar));
            m_nextEstimate = Stopwatch::now() + 250ms;
        }
    }

    Sample total()
    {
        const std::scoped_lock lock(m_mutex);
        return m_total;
    }

    Odds estimate(const Sample& sample) const
    {
        Odds odds = sample.estimate(m_experiment);
        odds.runsLeft = m_effort.runs - odds.runs;
        odds.isOutOfTime = m_closed && odds.runsLeft > 0;
        odds.seed = m_effort.seed;
        odds.inexactReason = m_experiment.scenario.byTurn ? InexactReason::TurnByTurn : InexactReason::None;
        return odds;
    }

    void work()
    {
        Sampler sampler(m_experiment, m_effort.seed, m_abandoned);
        Sample sample(m_experiment);
        Stopwatch::time_point handedIn = Stopwatch::now();
        for (std::int64_t batch = 1; !m_closed && !m_abandoned;) {
            const Stopwatch::time_point began = Stopwatch::now();
            if (!playBatch(sampler, batch, sample))
                break;
            const Stopwatch::time_point now = Stopwatch::now();
            batch = now - began < 1ms ? batch * 2 : (batch + 1) / 2;
            if (now - handedIn > 60ms) {
                const std::scoped_lock lock(m_mutex);
                m_total.merge(std::exchange(sample, Sample(m_experiment)));
                handedIn = Stopwatch::now();
            }
        }
        const std::scoped_lock lock(m_mutex);
        m_total.merge(sample);
    }

    /// Returns false when there is no more to do.
    bool playBatch(Sampler& sampler, std::int64_t size, Sample& sample)
    {
        const std::int64_t first = m_nextRun.fetch_add(size);
        for (std::int64_t number = first; number < first + size; ++number) {
            if (number > m_effort.runs || !sampler.play(number, sample))
                return false;
        }
        return true;
    }

    const Experiment& m_experiment;
    const Effort& m_effort;
    Stopwatch::time_point m_start = Stopwatch::now();
    Stopwatch::time_point m_nextEstimate = m_start + 100ms;
    std::atomic<std::int64_t> m_nextRun = 1;
    std::atomic<bool> m_closed = false;
    std::atomic<bool> m_abandoned = false;

    std::mutex m_mutex; ///< Guards the total.
    Sample m_total;
};

} // namespace

std::optional<Odds> simulate(const Experiment& experiment, const Effort& effort,
                             const SolverCallbacks& callbacks)
{
    return Simulation(experiment, effort).run(callbacks);
}

} // namespace clockmaker::odds
