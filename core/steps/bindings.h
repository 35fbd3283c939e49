#pragma once

#include "core/model/step.h"

/// What a step's rule or an effect declares and calls. Every pointer leads into the argument, so the argument
/// must outlive the result.
namespace clockmaker {

/// Those of the rule alone, without the step's texts and effects.
QList<BoundName> namesBoundBy(const StepRule& rule);
QList<BoundName> namesBoundBy(const Effect& effect);

/// Null if the rule searches no sheet. The search's sheet may still be empty.
const RecordSearch* searchOf(const StepRule& rule);

QList<const RunFlow*> flowsRunBy(const StepRule& rule);
QList<const RunFlow*> flowsRunBy(const Effect& effect);

} // namespace clockmaker
