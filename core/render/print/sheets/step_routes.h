#pragma once

#include "core/analysis/checker/flow_graph.h"

namespace clockmaker::print {

/// Which steps a trail of one flow may pass, whatever the values. It must not outlive the flow.
class StepRoutes {
public:
    using StepTest = std::function<bool(const Step&)>;

    explicit StepRoutes(const Flow& flow);

    /// Null if the flow has none with this id.
    const Step* find(StepId id) const { return m_steps.value(id); }
    /// Whether every trail that leaves `from` comes to the top of a `wanted` step before the flow ends.
    bool alwaysReaches(const Step& from, const StepTest& wanted) const;

private:
    /// Whether a trail that enters the step at its top may take none of its rows.
    bool mayTakeNoRow(const Step& step) const;
    bool mayEndAt(const Step& step) const;

    const Flow& m_flow;
    FlowGraph m_graph;
    QHash<StepId, const Step*> m_steps;
};

} // namespace clockmaker::print
