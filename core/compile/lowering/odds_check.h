#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker::lowering {

/// The percentages, weights and numbers of copies that are out of range whatever happens in play.
QList<Problem> checkOdds(const CompiledDesign& compiled);

} // namespace clockmaker::lowering
