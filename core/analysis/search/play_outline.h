#pragma once

#include "core/analysis/search/code_survey.h"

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
    QList<ValueSymbol> answers; ///< The answer to each question, bounded in the same way.
    std::vector<engine::Query> clockConditions;
    std::vector<Action> actions;
    std::set<int> restartedClocks;
    /// The flows that neither the game nor another flow runs. Each is played alone.
    QList<int> loneFlows;
    QSet<FlowId> flowsOfGame;
    QHash<int, QSet<FlowId>> flowsOfLoneFlow;
    CodeSurvey survey; ///< Covers all of the above.
};

/// The program must have no fences.
PlayOutline outlinePlay(const ProbedProgram& probed);

/// Whether a game may begin with a value other than the design's. The player does not set the rules' internal
/// values, such as flags; but a number with a declared range may start anywhere in it.
bool mayStartOtherwise(const ValueSymbol& symbol);
/// The same for a column. Cards are as printed, and so is whatever no rule changes about the links of a map.
bool mayStartOtherwise(const TableSymbol& table, const ValueSymbol& column);

/// The known range of a number's starting value. A missing bound is replaced by the design's starting value.
std::pair<engine::Value, engine::Value> knownStartRange(const ValueSymbol& symbol);

} // namespace clockmaker::search
