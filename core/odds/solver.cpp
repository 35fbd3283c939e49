#include "core/odds/solver.h"

#include "core/odds/exact/chain_odds.h"
#include "core/odds/simulation.h"

namespace clockmaker::odds {
namespace {

/// In the units of Explorer::explore().
constexpr double quickSearch = 3e6;
constexpr double longSearch = 6e7;

/// Gives an early estimate while the search continues.
void offerFirstEstimate(const Experiment& experiment, const Effort& effort, const SolverCallbacks& callbacks)
{
    constexpr std::int64_t fewRuns = 500;
    Effort brief = effort;
    brief.runs = std::min(effort.runs, fewRuns);
    brief.timeLimit = std::chrono::milliseconds(150);
    if (std::optional<Odds> odds = simulate(experiment, brief, {callbacks.isCancelled});
        odds && odds->runs > 0) {
        odds->runsLeft = effort.runs - odds->runs;
        odds->isOutOfTime = false;
        callbacks.estimated(*odds);
    }
}

Result<Odds, InexactReason> followEveryAnswer(const Experiment& experiment, const Effort& effort,
                                              const SolverCallbacks& callbacks)
{
    Explorer explorer(experiment, callbacks);
    if (!explorer.explore(quickSearch * effort.patience)) {
        if (callbacks.estimated)
            offerFirstEstimate(experiment, effort, callbacks);
        explorer.explore(longSearch * effort.patience);
    }
    return oddsOf(experiment, std::move(explorer).finish(), effort.patience, callbacks);
}

} // namespace

std::optional<Odds> solve(const Experiment& experiment, const Effort& effort,
                          const SolverCallbacks& callbacks)
{
    InexactReason inexactReason = InexactReason::None;
    if (experiment.belief && experiment.belief->isSampled) {
        inexactReason = InexactReason::TooManyPositions;
    } else if (!effort.simulates && !experiment.scenario.byTurn) {
        Result<Odds, InexactReason> odds = followEveryAnswer(experiment, effort, callbacks);
        if (callbacks.cancelled())
            return std::nullopt;
        if (odds)
            return std::move(*odds);
        inexactReason = odds.error();
    }
    std::optional<Odds> odds = simulate(experiment, effort, callbacks);
    if (odds && inexactReason != InexactReason::None)
        odds->inexactReason = inexactReason;
    return odds;
}

} // namespace clockmaker::odds
