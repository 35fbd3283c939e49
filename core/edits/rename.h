#pragma once

#include "core/base/result.h"
#include "core/edits/usages.h"

namespace clockmaker {

/// The design with a new name for something (for a step, a new label), and every use of it rewritten.
/// Refuses a name that is empty or taken, or that would change what anything written means.
Result<Design> renamed(const CompiledDesign& compiled, const Referent& what, const QString& name);

} // namespace clockmaker
