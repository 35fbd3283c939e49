#pragma once

#include "core/render/print/chart/content/step_plan.h"

namespace clockmaker::print {

/// The parts of the design that these rules name, directly or through formulas, each with the first step that
/// does. `others` are the phases and triggers that are printed, whose parts have no step.
QHash<ItemId, StepId> partsUsedBy(const PrintedDesign& printedDesign, const ToldRules& rules,
                                  const QSet<ItemId>& others);

/// The parts that these rules may change, and the formulas and triggers that read any of them.
QSet<ItemId> partsStirredBy(const PrintedDesign& printedDesign, const ToldRules& rules);

} // namespace clockmaker::print
