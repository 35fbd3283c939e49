#pragma once

#include "core/render/print/chart/content/step_plan.h"

namespace clockmaker::print {

/// A way for the jumps that are always taken, and one for each that has a condition. Those that are switched
/// off or left out are dropped. `jumps` must share its data with a list that `step` stores.
QList<Way> waysOf(const ChartWording& wording, const Step& step, const QList<Jump>& jumps);

/// The same with waits, for which the designer's `next` stands in.
QList<Way> waysOf(const ChartWording& wording, const Step& step, const Exit& exit, const ChartWords& next);

} // namespace clockmaker::print
