#pragma once

#include "core/model/design.h"

#include <QSet>

/// Edits that keep a design consistent. Each changes only the design that it is given, and does nothing when
/// an id is unknown.
namespace clockmaker {

/// `wanted`, or that with the lowest number after it that makes it differ from all of `taken`.
QString uniqueName(const QString& wanted, const QStringList& taken, QChar separator = u'_');

/// One more than the highest number that labels a step of the flow.
QString nextStepLabel(const Flow& flow);

/// a…z, aa, ab…
QString letterAt(qsizetype index);
/// The first letter that no row of the step has, from the number of its rows on.
QString nextRowLetter(const Step& step);

FlowId addFlow(Design& design, const QString& title);

/// Appends `step` with new ids for it and its rows, and the next label if its own is empty or taken.
/// The first step of a flow becomes its start.
StepId addStep(Design& design, FlowId flow, Step step);

/// Inserts `row` with a new id, and the next letter if it has none. An index of -1 appends.
RowId addRow(Design& design, FlowId flow, StepId step, Row row = {}, qsizetype index = -1);

/// Jumps to the removed steps break, remembering their labels, so that the checker can point at them.
void removeSteps(Design& design, FlowId flow, const QSet<StepId>& steps);

/// Jumps to the removed row lead to its step instead.
void removeRow(Design& design, FlowId flow, StepId step, RowId row);

/// The step to edit in place, or null.
Step* findStep(Design& design, FlowId flow, StepId step);
const Step* findStep(const Design& design, FlowId flow, StepId step);

} // namespace clockmaker
