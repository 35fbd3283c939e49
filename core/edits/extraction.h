#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

#include <QSet>

namespace clockmaker {

struct Extraction {
    Design design;
    FlowId flow;   ///< The new one.
    StepId caller; ///< The step that runs it.
};

/// Moves steps into a new flow, and leaves in their place a step that runs it and goes on to wherever they
/// led. It refuses, saying why, where a game would then play differently: when the steps are entered at more
/// than one place, fork and also lead out, or share a local value with the steps that stay.
/// An Each takes its body along. Steps from within a body become a flow that runs for the loop's record.
Result<Extraction> extractFlow(const Design& design, FlowId flow, const QSet<StepId>& chosen);

} // namespace clockmaker
