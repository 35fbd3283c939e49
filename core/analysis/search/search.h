#pragma once

#include "core/analysis/search/probed_program.h"

/// Looks for values and answers that lead the engine into a fault.
namespace clockmaker::search {

/// A fault that the engine really met, and how.
struct Sighting {
    engine::Fault fault = engine::Fault::None;
    Place place; ///< For a loop, the row or step that closes it.
    engine::Value value = 0;
    std::optional<engine::Value> roll; ///< What a Roll step's dice showed, if they are one term.
    QString circumstances;             ///< See circumstancesOf().
    bool guessed = false;              ///< It took a value that nothing in the design vouches for.
    QList<StepId> loop;                ///< Its steps in the flow of `place`, in the designer's order.
};

struct Report {
    QList<Sighting> faults;         ///< One for each place and value.
    std::optional<Sighting> ending; ///< A run in which every trail ended within the fences.
    QSet<RowId> rows;               ///< Those reached.
    bool complete = true;           ///< The work allowed was enough to try every move.
    bool exhaustive = true;         ///< What was not seen cannot happen, within the declared ranges.
    bool lacksHistory = false;      ///< A rule read outcomes from before the start.
};

/// Limits all the searches of one check together. Work is counted in moves, so results never depend on speed.
struct Allowance {
    std::int64_t work = 0;
    std::int64_t room = 0; ///< How many values the positions of any one search may hold.
    std::function<bool()> isCancelled;
};

struct Plan {
    int flow = 0;
    QList<StepId> from;          ///< Empty is the flow's start, as a caller would run it.
    std::int64_t work = 0;       ///< The most to take from the allowance.
    std::int64_t wholeRange = 0; ///< See trialValues().
};

/// Tries every move breadth first, merging equal positions, as far as the fences. If that is too much, it
/// spends the last of its work on long random runs.
Report explore(const ProbedProgram& probed, const Plan& plan, Allowance& allowance);

} // namespace clockmaker::search
