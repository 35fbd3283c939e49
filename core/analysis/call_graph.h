#pragma once

#include "core/compile/compiled_design.h"

#include <QSet>

namespace clockmaker {

/// The flows that each flow runs. Those of the turn sequences and of triggers are under no flow. Worked
/// examples are left out.
using CallGraph = QMultiHash<FlowId, FlowId>;

CallGraph callGraphOf(const CompiledDesign& compiled);

/// The flow itself, and all that it runs, however indirectly.
QSet<FlowId> flowsCalledFrom(const CallGraph& calls, FlowId first);

} // namespace clockmaker
