#pragma once

#include "core/wording/step_description.h"
#include "core/wording/wording.h"

#include <QHash>

namespace clockmaker {

/// Describes the steps of one flow. Keep one for many steps, so that the cost stays linear in their number.
/// It is for one thread, and must not outlive the design or the flow.
class StepDescriber {
public:
    /// `words` are those of `flow`.
    StepDescriber(const Wording& words, const Flow& flow) : m_words(words.beforeRows()), m_flow(flow) {}
    StepDescriber(const Design& design, const Flow& flow) : StepDescriber(Wording(design, &flow), flow) {}

    const Wording& words() const { return m_words; }
    StepDescription describe(const Step& step) const;
    /// The step of the flow with this id, or null.
    const Step* find(StepId id) const;

private:
    QList<JumpDescription> describeJumps(const Wording& words, const QList<Jump>& jumps) const;
    /// `blank` has only the words for how a trail of its step ends.
    ExitDescription describeExit(const Wording& words, const Exit& exit, ExitDescription blank) const;
    void describeWaysOn(RowDescription& described, const Wording& words, const Step& step, const Row& row,
                        const StepDescription& above) const;
    RowDescription describeRow(const Wording& words, const Step& step, const Row& row,
                               const StepDescription& above) const;

    Wording m_words;
    const Flow& m_flow;
    mutable QHash<StepId, const Step*> m_steps;
    mutable int m_searches = 0;
};

/// All that depends on the kind of step, but for the jumps of a loop's body. `words` are those of the step.
RuleDescription describeRule(const Wording& words, const Step& step);

} // namespace clockmaker
