#pragma once

#include "core/render/print/chart/content/step_plan.h"

namespace clockmaker::print {

/// The steps of a flow that a chart shows: those that a trail can reach, but for the silent and the left out.
struct FlowPlan {
    const Flow* flow = nullptr;
    ChartWording wording;
    QList<Target> start;
    QList<StepPlan>
        steps; ///< In the flow's order. Every target in them is one of them, or one of their rows.
    ToldRules told;
    bool callsItself = false; ///< In a last call.
};

/// A last call of the flow to itself becomes a jump to its start.
FlowPlan planOfFlow(const PrintedDesign& printedDesign, const ChartWording& wording);

/// Replaces the last call of the branch, and its ways, with `terms` and a way to `start`.
void jumpInsteadOfCalling(Branch& branch, const QList<Target>& start, const QString& terms);

/// Calls `visit` on each branch of a step, the pass of a loop first.
template <class Plan, class Visitor>
void forEachBranch(Plan& step, Visitor visit)
{
    visit(step.pass);
    for (auto& row : step.rows)
        visit(row.branch);
}

} // namespace clockmaker::print
