#pragma once

#include "core/render/print/chart/content/chart_content.h"
#include "core/render/print/prose/printed_design.h"

namespace clockmaker::testing {

print::ChartContent contentOf(const Design& design, const PrintSettings& settings = {});

/// Every box and line in words, one to a line, for the message of a test that fails.
QString outlineOf(const print::ChartContent& content);

/// Exits that dangle, keys that clash, and boxes that break the header's promises. Empty when all is well.
QString contentFaults(const print::ChartContent& content);

} // namespace clockmaker::testing
