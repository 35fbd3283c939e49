#pragma once

#include "core/analysis/checker/finding.h"
#include "core/steps/loops.h"

/// Fixes to the jumps of the row at `place`, or else of the step.
namespace clockmaker {

/// For the first broken jump.
QList<Fix> brokenJumpFixes(const Place& place, const Step& step);
/// For the jumps that leave the body in which the step lies.
QList<Fix> strayJumpFixes(const Place& place, const Step& step, const Loops& loops);

/// Marks it as an end, and takes its jumps away.
Fix endingFix(const Place& place, const QString& title);

} // namespace clockmaker
