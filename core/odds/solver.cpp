#include "core/odds/solver.h"

#include "core/odds/exact/chain_odds.h"
#include "core/odds/simulation.h"

namespace clockmaker::odds {
namespace {

/// In the units of Explorer::explore().
constexpr double quickSearch = 3e6;
constexpr double longSearch = 6e7;

/// Gives an early estimate while the search continues.
void offerFirstEstimate(const Experiment& experiment, const Effort& effort, const Watch& watch)
{
    constexpr std::int64_t fewRuns = 500;
    Effort brief = effort;
    brief.runs = std::min(effort.runs, fewRuns);
    brief.timeLimit = std::chrono::milliseconds(150);
    if (std::optional<Odds> odds = simulate(experiment, brief, {watch.isCancelled}); odds && odds->runs > 0) {
        odds->runsLeft = effort.runs - odds->runs;
        odds->isOutOfTime = false;
        watch.estimated(*odds);
    }
}

Result<Odds, Obstacle> followEveryAnswer(const Experiment& experiment, const Effort& effort,
                                         const Watch& watch)
{
    Explorer explorer(experiment, watch);
    if (!explorer.explore(quickSearch * effort.patience)) {
        if (watch.estimated)
            offerFirstEstimate(experiment, effort, watch);
        explorer.explore(longSearch * effort.patience);
    }
    return oddsOf(experiment, std::move(explorer).finish(), effort.patience, watch);
}

} // namespace

std::optional<Odds> solve(const Experiment& experiment, const Effort& effort, const Watch& watch)
{
    Obstacle obstacle = Obstacle::None;
    if (experiment.belief && experiment.belief->isSampled) {
        obstacle = Obstacle::TooManyPositions;
    } else if (!effort.simulates && !experiment.scenario.byTurn) {
        Result<Odds, Obstacle> odds = followEveryAnswer(experiment, effort, watch);
        if (watch.cancelled())
            return std::nullopt;
        if (odds)
            return std::move(*odds);
        obstacle = odds.error();
    }
    std::optional<Odds> odds = simulate(experiment, effort, watch);
    if (odds && obstacle != Obstacle::None)
        odds->obstacle = obstacle;
    return odds;
}

} // namespace clockmaker::odds
