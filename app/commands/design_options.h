#pragma once

#include "app/commands/invocation.h"
#include "core/model/design.h"

/// The options that choose or change a part of the design.
namespace clockmaker {

/// The flow that `--flow` names; zero if the option is not given.
Result<FlowId> chosenFlow(const Invocation& call, const Design& design);

/// Makes each `--set NAME=VALUE` the starting value of that parameter of `flow` (which may be zero), or else
/// of that setting or variable. Refuses an unknown name, and a value of the wrong type or out of range.
Failure applyAssignments(const Invocation& call, Design& design, FlowId flow);
/// The same for one of them.
Failure applyAssignment(const Invocation& call, Design& design, FlowId flow, const QString& assignment);

} // namespace clockmaker
