#pragma once

#include "core/model/step.h"

/// What follows for a step from the declaration of its kind.
namespace clockmaker {

/// For addStep(), without ids or a label.
Step newStep(StepKind kind, const RuleHints& hints = {});

bool isFallback(const Step& step, const Row& row);
/// Whether a row that is tested from the top is sure to be obeyed.
bool alwaysHolds(const Step& step, const Row& row);
/// Whether a trail that tests the row never goes on to those below without obeying it: it holds, or its
/// `else` is taken.
bool isNeverSkipped(const Step& step, const Row& row);
/// Whether it is possible that no row ends the step, so that a trail takes the step's own exit.
bool mayFallThrough(const Step& step);

} // namespace clockmaker
