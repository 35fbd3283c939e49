#pragma once

#include "core/render/print/chart/content/step_plan.h"

namespace clockmaker::print {

/// If the step runs a flow of one table and then tests only its outcome, gives it that table's dice and rows,
/// each followed by what the step does for it. Otherwise does nothing.
void fuseWithCallee(const PrintedDesign& printedDesign, const ChartWording& wording, StepPlan& plan,
                    ToldRules& told);

} // namespace clockmaker::print
