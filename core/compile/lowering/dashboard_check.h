#pragma once

#include "core/compile/lowering/expression_compiler.h"

namespace clockmaker::lowering {

/// Reports what is wrong with the dashboard's roles, and records the names in them. The code that it emits is
/// of no use.
void checkDashboard(Compilation& compilation, ExpressionCompiler& expressions);

} // namespace clockmaker::lowering
