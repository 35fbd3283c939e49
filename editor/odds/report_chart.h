#pragma once

#include "editor/kit/charts/chart.h"
#include "editor/odds/odds_report.h"

namespace clockmaker {

/// Which chance a distribution shows for each value.
enum class Accumulation { Exactly, AtLeast, AtMost };

/// It has no series if the report has nothing to draw.
Chart chartOfReport(const OddsReport& report, Accumulation accumulation);

/// The answer in a sentence or two, shown above the report's chart.
QString headlineOf(const OddsReport& report, const Chart& chart);

} // namespace clockmaker
