#pragma once

#include "core/model/design.h"

/// A shortcut for the simplest turn sequence: one flow that runs in every turn.
namespace clockmaker {

/// Whether a phase of the main clock starts the flow, with no condition.
bool startsInEachTurn(const Design& design, FlowId flow);

/// Adds such a phase, and a main clock if there is none; or removes the flow from those phases. A phase with
/// its own text is kept.
void setStartsInEachTurn(Design& design, FlowId flow, bool starts);

} // namespace clockmaker
