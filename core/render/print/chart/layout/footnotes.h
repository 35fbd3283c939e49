#pragma once

#include "core/render/print/chart/content/chart_content.h"

namespace clockmaker::print {

/// Marks the words that have footnotes, and adds each different footnote once. In a chart too long for one
/// page, a footnote is given again in each flow or box that needs it, so that it stays near its mark.
void addFootnotes(ChartContent& content, bool hasPages);

} // namespace clockmaker::print
