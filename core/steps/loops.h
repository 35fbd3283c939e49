#pragma once

#include "core/model/flow.h"

#include <QHash>

namespace clockmaker {

/// Which steps of a flow lie in the body of which Each. A step that is also reached from outside a loop is
/// not in its body. Making one takes time linear in the flow, and it must not outlive the flow.
class Loops {
public:
    /// The most loops that can lie around a step. One that lies deeper is an error.
    static constexpr qsizetype maxDepth = 20;

    explicit Loops(const Flow& flow);

    bool isEmpty() const { return m_loops.isEmpty(); }
    /// The Each steps that have a body, each before those that it holds.
    const QList<const Step*>& all() const { return m_loops; }
    /// The innermost Each whose body holds the step, or null.
    const Step* ownerOf(StepId step) const { return m_owners.value(step); }
    /// Every Each around the step, the outermost first. Of too many it gives the innermost `maxDepth + 1`.
    QList<const Step*> around(StepId step) const;
    /// In the flow's order, with the bodies of the loops that it holds.
    QList<StepId> bodyOf(StepId each) const;

    /// Whether a jump of a row or an exit of `from` would leave a loop's body, or enter one.
    bool strays(StepId from, const Target& to) const { return to.step && ownerOf(to.step) != ownerOf(from); }
    /// Whether a jump that begins the body of `each` leads to a step that is not its own.
    bool missesBody(const Step& each, const Target& to) const { return to.step && ownerOf(to.step) != &each; }

private:
    const Flow* m_flow;
    QList<const Step*> m_loops;
    QHash<StepId, const Step*> m_owners;
};

} // namespace clockmaker
