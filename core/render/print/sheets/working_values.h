#pragma once

#include "core/compile/compiled_design.h"

namespace clockmaker::print {

/// The variables and the columns of sheets that are only scratch for one flow, each with that flow. Nothing
/// else reads one, and the flow resets it before it ends. A value that outlasts its flow is never among them,
/// even if no rule reads it again, since the player may.
QHash<ItemId, FlowId> workingValuesOf(const CompiledDesign& compiled);

} // namespace clockmaker::print
