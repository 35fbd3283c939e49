#include "core/compile/lowering/effect_compiler.h"

#include "core/base/tr.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

void EffectCompiler::operation(const RestartClock& restart)
{
    m_emitter.add(Op::RestartClock, m_compilation.findClock(restart.clock));
}

void EffectCompiler::operation(const EndGame& /*ending*/)
{
    m_emitter.add(Op::EndGame);
}

void EffectCompiler::operation(const RunFlow& call)
{
    run(call);
}

void EffectCompiler::effects(const QList<Effect>& effects)
{
    for (const Effect& effect : effects) {
        const Label skipped = m_emitter.newLabel();
        m_expressions.jumpUnless(effect.when, skipped);
        m_emitter.attempt(
            0, [&] { std::visit([this](const auto& kind) { operation(kind); }, effect.operation); });
        m_emitter.place(skipped);
    }
}

void EffectCompiler::run(const RunFlow& run, const std::optional<SlotBinding>& offered)
{
    int callee = -1;
    const auto pushOperands = [&] {
        callee = m_compilation.findFlow(run.flow);
        if (callee < 0)
            return;
        const FlowSymbol& symbol = m_compilation.symbols().flows.at(callee);
        pushSubject(run, symbol, offered);
        pushParameters(run, symbol);
    };
    if (!m_emitter.attempt(0, pushOperands))
        return;
    m_emitter.add(run.alongside ? Op::Spawn : Op::Call, callee);
    if (!run.alongside)
        addRestingPoint();
}

void EffectCompiler::start(int callee)
{
    m_emitter.push(engine::none);
    pushParameters({}, m_compilation.symbols().flows.at(callee));
    m_emitter.add(Op::Spawn, callee);
    m_emitter.add(Op::Yield);
}

void EffectCompiler::pushSubject(const RunFlow& run, const FlowSymbol& callee,
                                 const std::optional<SlotBinding>& offered)
{
    const Type wanted = recordType(callee.subjectTable);
    const bool isOffered = offered && offered->type == wanted;
    const int caller = m_compilation.flow;
    if (callee.subjectTable < 0) {
        if (!run.subject.isEmpty())
            m_compilation.report(Code::WrongType, Tr::tr("%1 does not run for a record.").arg(callee.title),
                                 run.subject.text);
        m_emitter.push(engine::none);
    } else if (!run.subject.isEmpty()) {
        m_expressions.value(run.subject.text, wanted);
        m_compilation.secrets.store({callee.id, SecretTracker::subjectName}, m_compilation.secret);
    } else if (isOffered || (caller >= 0 &&
                             m_compilation.symbols().flows.at(caller).subjectTable == callee.subjectTable)) {
        m_emitter.add(Op::LoadSlot, isOffered ? offered->slot : int{engine::Frame::Subject});
        const SecretTracker::Rule rule(m_compilation.secrets);
        m_compilation.secrets.readLocal(
            {m_compilation.place.flow, isOffered ? offered->slot : SecretTracker::subjectName});
        m_compilation.secrets.store({callee.id, SecretTracker::subjectName}, false);
    } else {
        m_compilation.report(
            Code::WrongType,
            Tr::tr("%1 runs for one of %2: say which.")
                .arg(callee.title, m_compilation.symbols().tables.at(callee.subjectTable).title),
            run.flow.text);
    }
}

void EffectCompiler::pushParameters(const RunFlow& run, const FlowSymbol& callee)
{
    const int first = m_emitter.depth();
    for (const ValueSymbol& parameter : callee.parameters)
        m_emitter.push(parameter.initial);
    for (const Argument& argument : run.arguments) {
        const int index = indexOfName(callee.parameters, argument.name.text);
        if (index < 0) {
            m_compilation.report(
                Code::UnknownName,
                Tr::tr("%1 has no parameter called “%2”.").arg(callee.title, argument.name.text),
                argument.name.text);
            continue;
        }
        m_compilation.use({.item = callee.parameters[index].id}, argument.name.text);
        const SecretTracker::Rule rule(m_compilation.secrets);
        const ValueSymbol& parameter = callee.parameters[index];
        m_expressions.valueOr(argument.value, parameter.type, parameter.initial);
        m_compilation.secrets.store({callee.id, parameter.slot}, m_compilation.secret, !run.alongside);
        m_emitter.add(Op::StoreSlot, first + index);
    }
}

void EffectCompiler::addRestingPoint()
{
    if (m_compilation.flow < 0)
        return;
    const Place& place = m_compilation.place;
    QList<RestingPoint>& points = m_compilation.symbols().flows[m_compilation.flow].restingPoints;
    int earlier = 0;
    for (auto point = points.crbegin(); point != points.crend() && point->step == place.step; ++point)
        earlier += int{point->row == place.row};
    points << RestingPoint{place.step, place.row, earlier, m_emitter.here(),
                           m_emitter.depth() - m_compilation.frameSize()};
}

} // namespace clockmaker::lowering
