#pragma once

#include "core/analysis/call_graph.h"
#include "core/analysis/checker/checker.h"
#include "core/analysis/checker/flow_graph.h"
#include "core/analysis/checker/play_checker.h"

#include <map>

namespace clockmaker {

/// Finds the problems that depend on values, by search. It first searches a step or a loop alone, with every
/// value unknown. That is quick, and usually shows that nothing can go wrong; but earlier steps may rule out
/// a fault that it does find. Only then does it search the flow from its start, and what it finds that way is
/// an error. Last it searches play from the beginning of a game, for those faults and all others.
class SearchChecker {
public:
    /// The design, compiled at Detail::Path, must outlive it.
    SearchChecker(const CompiledDesign& compiled, const CheckOptions& options);

    void examine(int flow, const FlowGraph& graph);
    /// Call it once, after every flow has been examined.
    QList<Finding> conclude();

private:
    /// How certain a counterexample is, from least to most.
    enum class Evidence { OutOfContext, Guessed, Certain };

    struct Case {
        Evidence evidence = Evidence::OutOfContext;
        QList<search::Counterexample> counterexamples;
    };

    /// What the searches of single steps and loops have left undecided in one flow.
    struct OpenChecks {
        QList<search::Counterexample> leads;
        QList<StepId> unsettled;
    };

    void examineStep(int flowIndex, const FlowGraph& graph, int index, OpenChecks& openChecks);
    void examineLoops(int flowIndex, const FlowGraph& graph, OpenChecks& openChecks);
    bool runsItself(int flowIndex) const;
    void searchFromStart(int flowIndex, const OpenChecks& openChecks);
    search::SearchResult searchWholeFlow(int flowIndex);
    void admit(const search::Counterexample& counterexample, Evidence evidence);
    bool isReported(const SuspectedFault& suspect, Evidence least) const;
    void followPlay();
    void examineTriggers();
    search::ProbedProgram& probedWhole() { return m_probedWithTriggers ? *m_probedWithTriggers : m_probed; }

    const CompiledDesign& m_compiled;
    CheckOptions m_options;
    /// Null if the design has no triggers. A step or a loop alone is searched without them, since they would
    /// make every step read all that their conditions do.
    std::shared_ptr<const CompiledDesign> m_withoutTriggers;
    search::ProbedProgram m_probed;
    std::optional<search::ProbedProgram> m_probedWithTriggers;
    search::SearchBudget m_budget;
    QSet<StepId> m_brokenSteps;
    QSet<StepId> m_endlessTables; ///< Already reported, as every row rolls again.
    std::map<QList<int>, search::Counterexample> m_endlessTriggers;
    QHash<StepId, std::pair<const Flow*, const Step*>> m_steps;
    CallGraph m_callers; ///< Backwards: from each flow to those that run it.
    std::map<int, search::SearchResult> m_wholeFlows;
    std::map<std::tuple<StepId, RowId, engine::Fault>, Case> m_cases;
    /// Found in flows run alone in a later turn. They count only for flows outside any turn sequence.
    QList<std::pair<search::Counterexample, Evidence>> m_inLaterTurns;
    QList<Finding> m_findings;
};

} // namespace clockmaker
