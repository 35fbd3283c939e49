#include "core/steps/loops.h"

#include <QSet>

#include <algorithm>

namespace clockmaker {
namespace {

/// Every jump that a trail may take from the step, but for those that begin its body.
QList<Jump> onwardJumps(const Step& step)
{
    QList<Jump> jumps = allJumps(step.exit);
    for (const Row& row : step.rows) {
        if (!readsOn(step, row) && !rollsAgain(step, row))
            jumps += allJumps(row.exit);
        jumps += elseJumps(step, row);
    }
    return jumps;
}

} // namespace

Loops::Loops(const Flow& flow) : m_flow(&flow)
{
    if (std::ranges::all_of(flow.steps, [](const Step& step) { return bodyJumps(step).isEmpty(); }))
        return;
    QHash<StepId, const Step*> unclaimed;
    QSet<StepId> targets;
    for (const Step& step : flow.steps) {
        unclaimed.insert(step.id, &step);
        forEachJump(step, [&targets](const Jump& jump) { targets << jump.to.step; });
    }

    const auto claim = [&](QList<Jump> pending, const Step* owner) {
        while (!pending.isEmpty()) {
            const Step* step = unclaimed.take(pending.takeLast().to.step);
            if (!step)
                continue;
            if (owner)
                m_owners.insert(step->id, owner);
            if (!bodyJumps(*step).isEmpty())
                m_loops << step;
            pending += onwardJumps(*step);
        }
    };
    // The outside claims its steps before any loop does, and each loop before those within it.
    const auto claimFrom = [&](StepId root) {
        qsizetype next = m_loops.size();
        claim({Jump{{root}}}, nullptr);
        for (; next < m_loops.size(); ++next)
            claim(bodyJumps(*m_loops[next]), m_loops[next]);
    };
    claimFrom(unclaimed.contains(flow.start) ? flow.start : flow.steps.first().id);
    // A loop that is still being drawn has its body before anything leads to it.
    for (const Step& step : flow.steps) {
        if (!targets.contains(step.id))
            claimFrom(step.id);
    }
    for (const Step& step : flow.steps)
        claimFrom(step.id);
}

QList<const Step*> Loops::around(StepId step) const
{
    QList<const Step*> loops;
    for (const Step* each = ownerOf(step); each && loops.size() <= maxDepth; each = ownerOf(each->id))
        loops.prepend(each);
    return loops;
}

QList<StepId> Loops::bodyOf(StepId each) const
{
    QList<StepId> body;
    for (const Step& step : m_flow->steps) {
        const Step* owner = ownerOf(step.id);
        while (owner && owner->id != each)
            owner = ownerOf(owner->id);
        if (owner)
            body << step.id;
    }
    return body;
}

} // namespace clockmaker
