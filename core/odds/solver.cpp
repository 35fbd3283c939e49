#include "core/odds/solver.h"

#include "core/odds/exact/chain_odds.h"
#include "core/odds/simulation.h"

namespace clockmaker::odds {
namespace {

/// In the units of Explorer::explore().
constexpr double quickSearch = 3e6;
constexpr double longSearch = 6e7;
/// In the units of Allowance.
constexpr double arithmetic = 1.5e9;
/// Numeric odds may leave out positions that are no more likely than this, all together.
constexpr double negligible = 1e-9;

/// Something to look at while the search goes on.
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
    const Exploration found = std::move(explorer).finish();
    if (found.isComplete && !experiment.scenario.reach) {
        Allowance allowance(arithmetic * effort.patience, watch);
        if (std::optional<Odds> odds = oddsOfChain<mpq_class>(experiment, found, 0, allowance))
            return *std::move(odds);
    }
    Allowance allowance(arithmetic * effort.patience, watch);
    std::optional<Odds> odds = oddsOfChain<double>(experiment, found, negligible, allowance);
    if (!odds)
        return found.hasOversizedRoll ? Obstacle::TooManyResults : Obstacle::TooManyPositions;
    if (!experiment.scenario.reach)
        odds->obstacle = found.isComplete ? Obstacle::LongFractions : Obstacle::TooManyPositions;
    return *std::move(odds);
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
