#pragma once

#include "core/model/design.h"

/// Edits by which one flow comes to run another.
namespace clockmaker {

/// Makes a row run `callee`, by adding the effect to it. With no row it is the step's only one. A record
/// that the step has found is passed on if the callee runs for such records, and a row that led nowhere ends.
void runFlowFromRow(Design& design, FlowId flow, StepId step, RowId row, FlowId callee);

/// Whether there is such a flow, and it runs for the records of that sheet.
bool runsFor(const Design& design, const Name& flow, const Name& sheet);

/// Adds a flow that runs for `subject`, which may be empty, and gives its name.
Name addFlowFor(Design& design, const QString& title, const Subject& subject);

} // namespace clockmaker
