#pragma once

#include "core/analysis/search/code_survey.h"

/// What a search makes of a `distance` or a `toward` that finds no way.
namespace clockmaker::search {

struct Way {
    engine::Address address = 0; ///< Of its Distance or Toward instruction.
    engine::Value from = engine::none;
    engine::Value to = engine::none;
};

bool findsWay(const engine::Instruction& instruction);

/// Whether its result goes straight into a variable or a column that no rule compares with none.
bool isStoredUntested(const engine::Program& program, const CodeSurvey& survey, const Way& way);

/// A translated clause: "there is no way by “Roads” from Ayr to Bute".
QString describeMissingWay(const CompiledDesign& compiled, const engine::State& state, const Way& way);

} // namespace clockmaker::search
