#pragma once

#include "core/analysis/search/search_plan.h"
#include "core/analysis/search/silent_faults.h"

/// Looks for values and answers that lead the engine into a fault.
namespace clockmaker::search {

/// A fault that the engine actually reached, and the case that leads to it.
struct Counterexample {
    engine::Fault fault = engine::Fault::None;
    Place place; ///< For a loop, the row or step that closes it.
    engine::Value value = 0;
    std::optional<engine::Value> roll; ///< What a Roll step's dice showed, if they are one term.
    QString caseDescription;           ///< See describeCase().
    bool guessed = false;              ///< It needs a value that the design does not show to be possible.
    QList<StepId> loop;                ///< Its steps in the flow of `place`, in the designer's order.
    bool guessesTurn = false;          ///< It assumes that the flow runs in a turn after the first.
    QList<int> triggers{};             ///< Those that fire each other for ever, in the design's order.

    bool isFromPlay = false;                     ///< The members below are set only if this is true.
    SilentFault silentFault = SilentFault::None; ///< Set instead of `fault`.
    QString path;                                ///< See pathThrough().
    QString culprit;                             ///< See culpritOf().
    ItemId part{};                               ///< See lookupAt().
    QString missingWay{}; ///< Set if the none at fault stands for one; see describeMissingWay().
};

struct SearchResult {
    QList<Counterexample> faults;         ///< One for each place and value.
    std::optional<Counterexample> ending; ///< A run in which every trail ended within the fences.
    QSet<RowId> rows;                     ///< The rows that were reached.
    bool complete = true;                 ///< The work allowed was enough to try every move.
    bool exhaustive = true;               ///< Within the declared ranges, no other fault is possible.
    bool lacksHistory = false;            ///< A rule read outcomes from before the start.
    std::optional<Place>
        crowdedAt; ///< Where so many trails or calls were open that they may exceed the limit.
};

/// The limit for all the searches of one check. Work is counted in moves, so results never depend on speed.
struct SearchBudget {
    std::int64_t work = 0;
    std::int64_t room = 0;             ///< How many values the positions of any one search may hold.
    std::function<bool()> isCancelled; ///< Never empty.
};

/// The addresses of the plan's steps, or else of its flow's start.
QList<engine::Address> startsOf(const CompiledDesign& compiled, const SearchPlan& plan);

/// The budget cost of a move that ran this many instructions to reach this state.
std::int64_t costOfMove(const engine::State& state, std::int64_t instructions);

/// Tries every move breadth first, merging equal positions, as far as the fences. If that is too much, it
/// spends the last of its work on long random runs.
SearchResult explore(const ProbedProgram& probed, const SearchPlan& plan, SearchBudget& budget);

/// Whether, for all values and answers, some roll leads from each of the plan's steps past a fence. One such
/// roll is enough for each case, so it handles loops whose dice have too many results for explore(). Also
/// returns false if it cannot tell.
bool alwaysHasWayOut(const ProbedProgram& probed, const SearchPlan& plan, SearchBudget& budget);

} // namespace clockmaker::search
