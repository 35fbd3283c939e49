#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker {

/// A translated sentence that says where a faulted frame stopped, and why. `loop` is engine::Machine::loop().
QString faultMessage(const CompiledDesign& compiled, const engine::Frame& frame,
                     const std::vector<engine::Site>& loop = {});

/// The same for a fault that involves hidden values. It omits the numbers, and in a secret step the row too.
QString discreetFaultMessage(const CompiledDesign& compiled, const engine::Frame& frame);

} // namespace clockmaker
