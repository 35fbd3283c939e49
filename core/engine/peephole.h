#pragma once

#include "core/engine/program.h"

namespace clockmaker::engine {

/// A copy that does the same in fewer instructions. Every address keeps its meaning, so the two programs go
/// through the same states, and a state of one can be run by the other. The copy does less work, so it meets
/// maxWorkUnasked a little later.
Program optimised(Program program);

} // namespace clockmaker::engine
