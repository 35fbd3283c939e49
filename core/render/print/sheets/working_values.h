#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker::print {

/// The variables and the columns of sheets that are only scratch for one flow, each with that flow. Nothing
/// else reads one, and no run of the flow needs what an earlier run left in it: either it is set before it is
/// read, or it is reset before the flow ends. Tallies and secrets are never among them, and nor is any doubtful case.
QHash<ItemId, FlowId> workingValuesOf(const CompiledDesign& compiled);

} // namespace clockmaker::print
