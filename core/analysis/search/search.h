#pragma once

#include "core/analysis/search/lapses.h"
#include "core/analysis/search/plan.h"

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
    bool guessesTurn = false;          ///< It took a flow to be run in some later turn than the first.

    bool isFromPlay = false;   ///< Only then are the rest set.
    Lapse lapse = Lapse::None; ///< In place of a fault.
    QString path;              ///< See pathThrough().
    QString culprit;           ///< See culpritOf().
};

struct Report {
    QList<Sighting> faults;         ///< One for each place and value.
    std::optional<Sighting> ending; ///< A run in which every trail ended within the fences.
    QSet<RowId> rows;               ///< Those reached.
    bool complete = true;           ///< The work allowed was enough to try every move.
    bool exhaustive = true;         ///< What was not seen cannot happen, within the declared ranges.
    bool lacksHistory = false;      ///< A rule read outcomes from before the start.
    std::optional<Place>
        crowdedAt; ///< Where trails or calls were open in such numbers that they may pass the limit.
};

/// Limits all the searches of one check together. Work is counted in moves, so results never depend on speed.
struct Allowance {
    std::int64_t work = 0;
    std::int64_t room = 0;             ///< How many values the positions of any one search may hold.
    std::function<bool()> isCancelled; ///< Never empty.
};

/// Where the plan's steps begin, or else its flow.
QList<engine::Address> startsOf(const CompiledDesign& compiled, const Plan& plan);

/// What to take from the allowance for a move that ran so many instructions to reach this state.
std::int64_t costOfMove(const engine::State& state, std::int64_t instructions);

/// Tries every move breadth first, merging equal positions, as far as the fences. If that is too much, it
/// spends the last of its work on long random runs.
Report explore(const ProbedProgram& probed, const Plan& plan, Allowance& allowance);

/// Whether from each of the plan's steps, whatever the values and answers, some luck leads past a fence. One
/// lucky roll is enough for each case, so it settles loops whose dice have too many results for explore().
/// False also if it cannot tell.
bool alwaysHasWayOut(const ProbedProgram& probed, const Plan& plan, Allowance& allowance);

} // namespace clockmaker::search
