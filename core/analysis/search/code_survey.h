#pragma once

#include "core/analysis/search/probed_program.h"
#include "core/engine/instruction_table.h"

#include <map>
#include <set>

namespace clockmaker::search {

/// How the rules read one value.
struct InputUse {
    std::set<engine::Value> comparedWith;
    std::set<engine::Value> dividedBy;
    /// If true, those constants and their neighbours represent every number.
    bool onlyCompared = true;
};

/// What the code within the fences does, found without running it.
struct CodeSurvey {
    std::map<engine::Location, InputUse> inputs;
    bool readsOutcomes = false;        ///< It reads earlier outcomes, which a mid-flow search lacks.
    bool readsEarlierOutcomes = false; ///< The same, before a call of its own has replaced them.
    bool readsRecords =
        false; ///< It reads records, cards or pending changes, and a game may have different ones.
    bool tellsSubjectsApart = false;
    bool returnsCards = false; ///< So a pile that it draws from might never run out.
    std::int64_t size = 0;
};

/// The fence at each start's own step is ignored.
CodeSurvey survey(const ProbedProgram& probed, const QList<engine::Address>& starts);

void addToSurvey(CodeSurvey& found, const engine::Program& program, const engine::Query& query);

} // namespace clockmaker::search
