// Waits, jumps and forks.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

/// What a row inherits from the step's exit is compiled again here, but its errors are reported only there.
void FlowCompiler::exit(const Exit& exit, bool waitsBorrowed, bool jumpsBorrowed)
{
    const Label afterWaiting = m_emitter.newLabel();
    if (!exit.waits.isEmpty()) {
        const QScopedValueRollback muted(m_compilation.muted, waitsBorrowed);
        const std::vector<engine::WaitBranch> branches = startWaits(exit.waits);
        const int depth = m_emitter.depth();
        pollWaits(branches);
        for (std::size_t index = 0; index < branches.size(); ++index) {
            m_emitter.setDepth(depth);
            m_emitter.place(Label{branches[index].then});
            m_emitter.add(Op::Wake);
            m_emitter.drop(depth - m_frameSize);
            m_emitter.note({.kind = SiteInfo::Kind::WaitEnded, .index = branches[index].event});
            if (const QList<Jump>& own = exit.waits[static_cast<qsizetype>(index)].jumps; !own.isEmpty())
                jumps(own);
            else
                m_emitter.jump(Op::Jump, afterWaiting);
        }
    }
    const QScopedValueRollback muted(m_compilation.muted, jumpsBorrowed);
    m_emitter.place(afterWaiting);
    jumps(exit.jumps);
}

/// Pushes the total and the turns left of each wait for turns.
std::vector<engine::WaitBranch> FlowCompiler::startWaits(const QList<Wait>& waits)
{
    const SecretTracker::Rule lengths(m_compilation.secrets);
    std::vector<engine::WaitBranch> branches;
    for (const Wait& wait : waits) {
        engine::WaitBranch branch{.then = static_cast<engine::Address>(m_emitter.newLabel())};
        const int errors = m_compilation.errorCount();
        if (!wait.event.isEmpty())
            branch.event = m_compilation.find(m_compilation.symbols().events, wait.event,
                                              Tr::tr("There is no event called “%1”."));
        if (branch.event >= 0) {
            const QScopedValueRollback muted(m_compilation.muted, true);
            branch.clock = m_compilation.findClock(m_compilation.design().events[branch.event].clock);
        } else {
            branch.clock = m_compilation.findClock(wait.clock);
            m_expressions.valueOr(wait.turns, numberType, 1);
            m_emitter.push(0);
            m_emitter.add(Op::Most);
            m_emitter.duplicate();
            branch.slot = m_emitter.depth() - 1;
        }
        if (m_compilation.errorCount() != errors)
            m_emitter.failWithLastError(m_emitter.depth());
        branches.push_back(branch);
    }
    return branches;
}

void FlowCompiler::jumpIfDue(const engine::WaitBranch& branch, Label target)
{
    if (branch.event < 0) {
        m_emitter.add(Op::LoadSlot, branch.slot);
        m_emitter.jump(Op::JumpUnless, target);
    }
}

/// Sleeps, and at each tick looks at the branches in order, so that a tie goes to the first.
void FlowCompiler::pollWaits(const std::vector<engine::WaitBranch>& branches)
{
    for (const engine::WaitBranch& branch : branches)
        jumpIfDue(branch, Label{branch.then});
    const Label asleep = m_emitter.placedLabel();
    m_effects.addRestingPoint();
    m_emitter.addAt(m_compilation.addRuleSite({}), Op::Sleep,
                    static_cast<int>(m_compilation.program().waits.size()));
    m_compilation.program().waits.push_back(branches);
    for (const engine::WaitBranch& branch : branches) {
        if (branch.event < 0)
            m_emitter.add(Op::CountDown, branch.slot, branch.clock);
    }

    for (auto branch = branches.begin(); branch != branches.end(); ++branch) {
        jumpIfDue(*branch, Label{branch->then});
        if (branch->event < 0)
            continue;
        const Label ask = m_emitter.newLabel();
        const Label notNow = m_emitter.newLabel();
        for (auto later = branch + 1; later != branches.end(); ++later)
            jumpIfDue(*later, ask);
        m_emitter.add(Op::AssumesEvents, branch->clock);
        m_emitter.jump(Op::JumpUnless, notNow);
        m_emitter.place(ask);
        const ExpressionCompiler::IsolatedScope scope(m_expressions);
        m_expressions.mode = {.mayAsk = false};
        m_expressions.valueOr(m_compilation.design().events[branch->event].chance, numberType, 50);
        m_emitter.addAt(
            m_compilation.addSite({.kind = SiteInfo::Kind::Event, .type = yesNoType, .index = branch->event}),
            Op::AskEvent);
        m_emitter.jump(Op::JumpIf, Label{branch->then});
        m_emitter.place(notNow);
    }
    m_emitter.jump(Op::Jump, asleep);
}

/// The trail takes the first jump that holds, and forks for each of the others. With none, it ends.
void FlowCompiler::jumps(const QList<Jump>& jumps)
{
    if (jumps.size() == 1 && jumps.first().when.isEmpty()) {
        m_emitter.jump(Op::Jump, labelOf(jumps.first().to));
        return;
    }
    if (!jumps.isEmpty()) {
        m_emitter.push(engine::none);
        for (const Jump& jump : jumps) {
            const Label passed = m_emitter.newLabel();
            m_expressions.jumpUnless(jump.when, passed);
            m_emitter.jump(Op::Branch, labelOf(jump.to));
            m_emitter.place(passed);
        }
        m_emitter.add(Op::TakeBranch);
    }
    endTrail();
}

void FlowCompiler::endTrail()
{
    // An Each has one working value while it waits for a pass: its position, or the passes left.
    if (m_loop)
        m_emitter.jump(Op::EndPass, m_passEnds.value(m_loop->id), 0, 1);
    else
        m_emitter.add(Op::Finish);
}

Label FlowCompiler::labelOf(const Target& target)
{
    if (!m_stepLabels.contains(target.step))
        return brokenJump(Code::BrokenJump,
                          target.lost.isEmpty()
                              ? Tr::tr("A jump leads nowhere.")
                              : Tr::tr("A jump leads to step %1, which does not exist.").arg(target.lost),
                          target.lost);
    if (m_loops.ownerOf(target.step) != m_loop)
        return brokenJump(Code::StrayJump, describeStrayJump(target));
    const auto labels = m_rowLabels.constFind(target.row);
    return labels != m_rowLabels.cend() ? labels->enter : m_stepLabels.value(target.step);
}

QString FlowCompiler::describeStrayJump(const Target& target) const
{
    const QString to = targetLabel(m_flow, target);
    if (m_loop && m_loop->id == m_compilation.place.step)
        return Tr::tr("The loop cannot begin its passes at step %1, which is also reached from outside it.")
            .arg(to);
    if (const Step* entered = m_loops.ownerOf(target.step);
        entered && (!m_loop || m_loops.around(target.step).contains(m_loop)))
        return Tr::tr(
                   "A jump to step %1 leads into the body of the loop at step %2. Only that step can begin "
                   "a pass.")
            .arg(to, entered->label);
    const QString loop = m_loop ? m_loop->label : QString();
    if (m_loop && m_loop->id == target.step)
        return Tr::tr("A jump leads out of the loop's body, back to step %1. End the pass here instead: the "
                      "next begins by itself.")
            .arg(loop);
    return Tr::tr(
               "A jump to step %1 leads out of the body of the loop at step %2. End the pass here instead: "
               "after the last pass, step %2 takes its own exit.")
        .arg(to, loop);
}

Label FlowCompiler::brokenJump(Code code, const QString& message, const QString& source)
{
    m_compilation.report(code, message, source);
    m_brokenJumps.append({m_emitter.newLabel(), m_compilation.addSite({.source = message})});
    return m_brokenJumps.last().first;
}

} // namespace clockmaker::lowering
