#pragma once

#include "core/render/print/prose/step_prose.h"

namespace clockmaker::print {

/// A grid turned as a table of combat results is: a line for each run of rolls, whose `faces` are those rolls
/// and then the result under each column. Empty unless every row is a short label and nothing more.
QList<ProseLine> linesByRolls(const StepDescription& step);

} // namespace clockmaker::print
