#pragma once

#include "core/analysis/checker/finding.h"
#include "core/analysis/checker/flow_graph.h"
#include "core/analysis/search/search.h"

/// Findings about unreachable steps and rows, dead ends and endless loops.
namespace clockmaker {

/// The findings that need only the graph.
QList<Finding> checkRoutes(const Flow& flow, const FlowGraph& graph);

/// For a row that an exhaustive search of its step never reached.
Finding impossibleRowFinding(const Flow& flow, const Step& step, const Row& row);

/// For a step with no exit of its own, in which `ending` found that no row holds.
Finding noRowHoldsFinding(const Flow& flow, const Step& step, const search::Counterexample& ending);

Finding endlessTriggersFinding(const Design& design, const search::Counterexample& counterexample);

/// For an EndlessLoop or a TooManyTrails in `step`.
Finding loopFinding(const Flow& flow, const Step& step, const search::Counterexample& counterexample,
                    Problem::Severity severity);

} // namespace clockmaker
