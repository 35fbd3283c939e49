#pragma once

#include "core/render/print/chart/flow_chart.h"

namespace clockmaker::print {

/// A flow as its designer arranged it, with the notes and groups of the canvas: a strip for each page. The
/// first is empty if nothing fits there.
Strips inOwnLayout(const FlowChart& chart, const FlowChart::Room& room);

} // namespace clockmaker::print
