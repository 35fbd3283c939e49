#pragma once

#include "core/analysis/search/code_survey.h"

namespace clockmaker::search {

struct TrialValue {
    engine::Value value = 0;
    bool guessed = false; ///< Neither the declaration nor a rule says that it can occur.
};

struct TrialValues {
    QList<TrialValue> values; ///< The likeliest first.
    bool exhaustive = true;   ///< No other value would behave differently.
};

/// The values to try for `symbol`. A range of up to `wholeRange` numbers is tried in full. For a longer or
/// open one: its ends, the numbers at which a rule's result changes, and others spread evenly between.
TrialValues trialValues(const CompiledDesign& compiled, const engine::State& state, const ValueSymbol& symbol,
                        const InputUse& use, std::int64_t wholeRange);

} // namespace clockmaker::search
