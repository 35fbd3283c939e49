#pragma once

#include "core/model/design.h"

/// The short way to a turn sequence, for a design that only wants a flow run in each turn.
namespace clockmaker {

/// Whether a phase of the main clock starts the flow, with no condition.
bool startsInEachTurn(const Design& design, FlowId flow);

/// Adds such a phase, with a main clock if there is none; or takes the flow out of each. A phase that has
/// words of its own stays.
void setStartsInEachTurn(Design& design, FlowId flow, bool starts);

} // namespace clockmaker
