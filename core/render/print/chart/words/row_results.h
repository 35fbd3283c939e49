#pragma once

#include "core/render/print/chart/words/row_tests.h"
#include "core/render/print/chart/words/step_words.h"

namespace clockmaker::print {

/// Gives `said` its rows and what they share. If `summarised`,
/// a summary stands for their effects.
void addRows(StepWords& said, const KnownValues& known, const Step& step, const QList<RowTest>& tests,
             bool summarised);

} // namespace clockmaker::print
