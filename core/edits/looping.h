#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

#include <QSet>

namespace clockmaker {

/// Makes steps the body of a new Each, which it returns. What led to them leads to the Each, and the Each
/// goes on to wherever they led. It refuses, saying why and changing nothing, when they are entered at more
/// than one place or lead on to more than one.
Result<StepId> putInLoop(Design& design, FlowId flow, const QSet<StepId>& chosen);

/// Makes an Each run `callee` in each pass. Its body, if it had one, is no longer reached.
void runFlowInEachPass(Design& design, FlowId flow, StepId each, FlowId callee);

} // namespace clockmaker
