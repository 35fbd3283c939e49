#pragma once

#include "core/model/ids.h"
#include "core/model/saved_analyses.h"

namespace clockmaker::odds {

/// How many turns may pass when a scenario does not say.
inline constexpr int usualTurnLimit = 100;
inline constexpr int maxTurns = 10'000;
/// How many values a scenario may measure, counting one for each record of a sheet.
inline constexpr int maxMeasuredValues = 500;
/// The most measured values times turns, when they are followed turn by turn.
inline constexpr int maxTurnReadings = 2'000;

/// A special measure that counts the steps of a run.
inline constexpr QStringView stepCount = u"@steps";

struct Measure {
    Expression value;    ///< It may not roll or ask.
    Name sheet;          ///< If given, it is measured for each record or pair, whose columns it can read.
    Milestone counted{}; ///< In place of both: how often a run reaches this.
};

/// What to run, and what to look at.
struct Scenario {
    FlowId flow;     ///< Zero is a whole game: its opening, and then its turn sequence.
    Literal subject; ///< The record that the flow runs for. Empty is the first.
    QList<Assignment> set;
    QList<FixedAnswer> answers{};
    /// A flow is started in each of this many turns, and a game is played for as many. Without it, turns pass
    /// until nothing is left to happen, and the run is cut off after usualTurnLimit.
    std::optional<int> turns;
    QList<Measure> measures;
    Milestone split{};                   ///< Finds its chance for each record.
    std::optional<RecordRole> splitBy{}; ///< Empty is the first of rolesAt().
    bool byTurn = false;                 ///< Follows the measures turn by turn, which takes a simulation.
    bool reach = false; ///< Finds how often each step and row is reached, which needs no fractions.
};

} // namespace clockmaker::odds
