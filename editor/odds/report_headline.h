#pragma once

#include "editor/kit/charts/chart.h"
#include "editor/odds/odds_report.h"

namespace clockmaker {

/// The answer in a sentence or two, to stand above the report's chart.
QString headlineOf(const OddsReport& report, const Chart& chart);

} // namespace clockmaker
