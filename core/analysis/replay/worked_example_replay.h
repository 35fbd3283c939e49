#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

struct ExampleReplay {
    bool passed = false;
    QString message;       ///< If it failed: a translated sentence on what happened instead.
    std::int64_t work = 0; ///< See engine::Machine::work().
};

/// Plays worked example `index` with its dice, answers and choices, and compares the result with what it
/// expects. The design must have been compiled with at least Detail::Path.
ExampleReplay replayWorkedExample(const CompiledDesign& compiled, int index);

} // namespace clockmaker
