#pragma once

#include "core/compile/compiled_design.h"

#include <memory>

namespace clockmaker {

/// Which notes the program gives its observer. The requests that it makes are the same at every level.
enum class Detail { Outcomes, Path, Narration };

/// Never fails: see CompiledDesign::problems. Safe on any thread.
std::shared_ptr<const CompiledDesign> compile(const Design& design, Detail detail = Detail::Narration);

} // namespace clockmaker
