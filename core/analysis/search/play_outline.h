#pragma once

#include "core/analysis/search/survey.h"

namespace clockmaker::search {

/// The ways in which play can begin and go on, and the values that it can begin with.
struct PlayOutline {
    struct Action {
        QString title;
        int flow = 0;
        engine::Query condition;
        ItemId id;
    };

    /// As compiled, but a value that only a clock or an action reads counts as read; and where a number that
    /// the player gives lacks a bound, it has the furthest constant that a rule compares it with.
    Symbols symbols;
    QList<ValueSymbol> answers; ///< To each question, in the same way.
    std::vector<engine::Query> clockConditions;
    std::vector<Action> actions;
    std::set<int> restartedClocks;
    /// The flows that neither the game nor another flow runs. Each is played alone.
    QList<int> loneFlows;
    QSet<FlowId> flowsOfGame;
    QHash<int, QSet<FlowId>> flowsOfLoneFlow;
    Survey survey; ///< Of all of it.
};

/// The program must have no fences.
PlayOutline outlinePlay(const ProbedProgram& probed);

/// Whether a game may begin with another value than the design's. What the rules keep for themselves, such as
/// a flag, is not for the player to set; but a number's range is a promise that any value in it will do.
bool mayStartOtherwise(const ValueSymbol& symbol);

/// The least and the most that a number is known to begin as: where it lacks a bound, its starting value.
std::pair<engine::Value, engine::Value> vouchedRange(const ValueSymbol& symbol);

} // namespace clockmaker::search
