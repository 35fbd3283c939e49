#pragma once

#include "core/model/design.h"

#include <QSet>

/// Edits that keep a design consistent. Each changes only the design that it is given, and does nothing when
/// an id is unknown.
namespace clockmaker {

FlowId addFlow(Design& design, const QString& title);

/// Appends `step` with new ids for it and its rows, and the next label if its own is empty or taken.
/// The first step of a flow becomes its start.
StepId addStep(Design& design, FlowId flow, Step step);

/// Inserts `row` with a new id, and the next letter if it has none. An index of -1 appends.
RowId addRow(Design& design, FlowId flow, StepId step, Row row = {}, qsizetype index = -1);

/// Jumps to the removed steps become broken, and keep their labels so that the checker can report them.
void removeSteps(Design& design, FlowId flow, const QSet<StepId>& steps);

/// Jumps to the removed row lead to its step instead.
void removeRow(Design& design, FlowId flow, StepId step, RowId row);

} // namespace clockmaker
