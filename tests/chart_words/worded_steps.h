#pragma once

#include "core/render/print/chart/words/step_words.h"

namespace clockmaker::testing {

/// With `**` round bold, and any footnote in angle brackets.
QString shown(const print::ChartWords& words);
/// A line for the heading, the lead, each item, each row and what is shared, with " | " between their parts.
QStringList linesOf(const print::StepWords& step);
/// Of the step with this label, in the design's first flow.
QStringList linesOf(const Design& design, const QString& step = "1", const PrintSettings& settings = {});

} // namespace clockmaker::testing
