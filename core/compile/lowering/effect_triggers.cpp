// Testing and firing triggers. Their problems and usages are recorded once, with the declarations.

#include "core/base/tr.h"
#include "core/compile/lowering/effect_compiler.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

/// All are tested before any flow runs, so that those which are due together run one after another.
void EffectCompiler::testTriggers()
{
    const QList<int>& tested = m_compilation.testedTriggers;
    if (tested.isEmpty())
        return;
    if (m_compilation.inliningBudget <= 0) {
        const QList<Problem>& problems = m_compilation.result().problems;
        const QScopedValueRollback once(m_compilation.muted,
                                        !problems.isEmpty() && problems.last().code == Code::OverLimit);
        m_compilation.report(Code::OverLimit,
                             Tr::tr("There are too many triggers for so many steps and rows."));
        m_emitter.failWithLastError(m_emitter.depth());
        return;
    }
    const ExpressionCompiler::IsolatedScope scope(m_expressions);
    m_expressions.mode = {.mayAsk = false};
    const engine::Address start = m_emitter.here();
    const int first = m_emitter.depth();
    for (const int trigger : tested)
        pushWhetherDue(trigger);
    for (int index = 0; index < tested.size(); ++index) {
        const Label notDue = m_emitter.newLabel();
        m_emitter.add(Op::LoadSlot, first + index);
        m_emitter.jump(Op::JumpUnless, notDue);
        fire(tested[index]);
        m_emitter.place(notDue);
    }
    m_emitter.drop(m_emitter.depth() - first);
    m_compilation.inliningBudget -= m_emitter.here() - start;
}

void EffectCompiler::pushWhetherDue(int trigger)
{
    const Trigger& declared = m_compilation.design().triggers[trigger];
    const ValueSymbol& memory = m_compilation.symbols().triggers.at(trigger);
    const auto remember = [&](TriggerState state) {
        m_emitter.push(static_cast<engine::Value>(state));
        m_emitter.add(Op::StoreGlobal, memory.slot);
    };
    const auto pushWhether = [&](TriggerState state) {
        m_emitter.add(Op::LoadGlobal, memory.slot);
        m_emitter.push(static_cast<engine::Value>(state));
        m_emitter.add(Op::Equal);
    };
    const Label holds = m_emitter.newLabel();
    const Label turned = m_emitter.newLabel();
    const Label done = m_emitter.newLabel();
    const int due = m_emitter.push(0);
    if (declared.once) {
        pushWhether(TriggerState::Spent);
        m_emitter.jump(Op::JumpIf, done);
    }
    m_expressions.value(declared.when.text, yesNoType);
    m_emitter.jump(Op::JumpIf, holds);
    remember(TriggerState::No);
    m_emitter.jump(Op::Jump, done);

    m_emitter.place(holds);
    pushWhether(TriggerState::No);
    m_emitter.jump(Op::JumpIf, turned);
    remember(TriggerState::Yes);
    m_emitter.jump(Op::Jump, done);

    m_emitter.place(turned);
    remember(declared.once ? TriggerState::Spent : TriggerState::Yes);
    // Only a trigger that fires gives its reasons, so the condition is worked out again for them.
    if (m_compilation.gives(Detail::Narration))
        m_expressions.jumpUnless(declared.when, done);
    m_emitter.note({.kind = SiteInfo::Kind::Triggered, .source = memory.title, .index = trigger});
    m_emitter.push(1);
    m_emitter.add(Op::StoreSlot, due);
    m_emitter.place(done);
}

void EffectCompiler::fire(int trigger)
{
    const int callee = flowOf(m_compilation.design().triggers[trigger]);
    if (callee < 0) {
        m_emitter.failWithLastError(m_emitter.depth());
    } else if (m_compilation.flow < 0) {
        start(callee);
    } else {
        m_emitter.push(engine::none);
        pushParameters({}, m_compilation.symbols().flows.at(callee));
        const QString& title = m_compilation.symbols().triggers.at(trigger).title;
        m_emitter.addAt(m_compilation.addSite({.source = title, .index = trigger}), Op::Fire, callee);
        addRestingPoint(trigger);
    }
}

void EffectCompiler::primeTriggers(bool afresh)
{
    const ExpressionCompiler::IsolatedScope scope(m_expressions);
    m_expressions.mode = {.mayAsk = false};
    for (const int trigger : std::as_const(m_compilation.testedTriggers)) {
        const int global = m_compilation.symbols().triggers.at(trigger).slot;
        const Label primed = m_emitter.newLabel();
        if (!afresh) {
            m_emitter.add(Op::LoadGlobal, global);
            m_emitter.push(engine::none);
            m_emitter.add(Op::Equal);
            m_emitter.jump(Op::JumpUnless, primed);
        }
        m_expressions.value(m_compilation.design().triggers[trigger].when.text, yesNoType);
        // None counts as no.
        m_emitter.add(Op::Not);
        m_emitter.add(Op::Not);
        m_emitter.add(Op::StoreGlobal, global);
        m_emitter.place(primed);
    }
}

int EffectCompiler::flowOf(const Trigger& trigger)
{
    const int flow = m_compilation.findFlow(trigger.flow);
    if (flow < 0 || m_compilation.symbols().flows.at(flow).subjectTable < 0)
        return flow;
    m_compilation.report(
        Code::WrongType,
        Tr::tr("%1 runs for a record, so a trigger cannot run it. Run a flow with an Each step instead.")
            .arg(m_compilation.symbols().flows.at(flow).title),
        trigger.flow.text);
    return -1;
}

} // namespace clockmaker::lowering
