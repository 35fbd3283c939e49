#include "core/compile/lowering/effect_compiler.h"

#include "core/base/tr.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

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
        if (effect.each.isEmpty() && effect.filter.isEmpty())
            repeated(effect, effect.times.isEmpty() ? 0 : ++m_compilation.lastEffectFinder);
        else
            forEachRecord(effect);
        m_emitter.place(skipped);
    }
}

/// The records are listed first, so that the effect can add, remove and move them.
void EffectCompiler::forEachRecord(const Effect& effect)
{
    if (effect.each.isEmpty())
        m_compilation.report(Code::InvalidValue,
                             Tr::tr("“%1” chooses records, but the effect is not done for each of a sheet. "
                                    "Choose the sheet, or make this the effect's condition.")
                                 .arg(effect.filter.text),
                             effect.filter.text);
    const int table = effect.each.isEmpty() ? -1 : m_compilation.findSheet(effect.each);
    if (table < 0) {
        m_emitter.failWithLastError(m_emitter.depth());
        return;
    }
    m_expressions.forEachRecord(table, {}, [this](int record, Label /*next*/, Label /*done*/) {
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::Consider);
    });
    const std::uint32_t finder = ++m_compilation.lastEffectFinder;
    const int position = m_emitter.push(-1);
    const Label next = m_emitter.placedLabel();
    const Label passed = m_emitter.newLabel();
    const Label done = m_emitter.newLabel();
    m_emitter.jump(Op::NextCandidate, done, position);
    m_emitter.setFinder(Op::NextCandidate, m_emitter.here() - 1, finder);

    const SlotBinding record{recordName({}), recordType(table), position + 1, true};
    const ExpressionCompiler::Scope scope(m_expressions);
    const QScopedValueRollback offered(loopRecords, loopRecords + QList{record});
    m_expressions.bind(record);
    m_emitter.duplicate();
    m_emitter.add(Op::LoadCell, table, engine::RecordTable::Present);
    m_emitter.jump(Op::JumpUnless, passed);
    if (!effect.filter.isEmpty()) {
        const engine::Address filter = m_emitter.here();
        m_expressions.value(effect.filter.text, yesNoType);
        m_emitter.setFinder(Op::Ask, filter, finder);
        m_emitter.jump(Op::JumpUnless, passed);
    }
    repeated(effect, finder);
    m_emitter.place(passed);
    m_emitter.drop(1);
    m_emitter.jump(Op::Jump, next);
    m_emitter.place(done);
    m_emitter.drop(1);
    m_emitter.add(Op::ForgetCandidates);
}

void EffectCompiler::repeated(const Effect& effect, std::uint32_t finder)
{
    const auto once = [&] {
        m_emitter.attempt(
            0, [&] { std::visit([this](const auto& kind) { operation(kind); }, effect.operation); });
    };
    if (effect.times.isEmpty()) {
        once();
        return;
    }
    m_expressions.value(effect.times.text, numberType);
    repeat(finder, once);
}

void EffectCompiler::repeat(std::uint32_t finder, const std::function<void()>& pass)
{
    const Label next = m_emitter.placedLabel();
    const Label done = m_emitter.newLabel();
    m_emitter.duplicate();
    m_emitter.push(0);
    m_emitter.add(Op::Greater);
    m_emitter.jump(Op::JumpUnless, done);
    m_emitter.push(1);
    m_emitter.add(Op::Subtract);
    m_emitter.setFinder(Op::Subtract, m_emitter.here() - 1, finder);
    pass();
    m_emitter.jump(Op::Jump, next);
    m_emitter.place(done);
    m_emitter.drop(1);
}

void EffectCompiler::give(const Name& receiver, const Expression& value)
{
    m_emitter.attempt(0, [&] {
        const bool wasMuted = std::exchange(m_compilation.muted, true);
        const std::optional<Storage> storage = m_expressions.storageOf(receiver.text);
        m_compilation.muted = wasMuted;
        if (storage)
            change(*storage, value, false);
        else
            m_expressions.value(value.text, {});
    });
}

void EffectCompiler::run(const RunFlow& run)
{
    int callee = -1;
    const auto pushOperands = [&] {
        callee = m_compilation.findFlow(run.flow);
        if (callee < 0)
            return;
        const FlowSymbol& symbol = m_compilation.symbols().flows.at(callee);
        pushSubject(run, symbol);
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

void EffectCompiler::pushSubject(const RunFlow& run, const FlowSymbol& callee)
{
    const Type wanted = recordType(callee.subjectTable);
    const auto offered =
        std::ranges::find(loopRecords.crbegin(), loopRecords.crend(), wanted, &SlotBinding::type);
    const bool isOffered = offered != loopRecords.crend();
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

void EffectCompiler::addRestingPoint(std::optional<int> trigger)
{
    if (m_compilation.flow < 0)
        return;
    const Place& place = m_compilation.place;
    QList<RestingPoint>& points = m_compilation.symbols().flows[m_compilation.flow].restingPoints;
    int earlier = 0;
    for (auto point = points.crbegin(); point != points.crend() && point->step == place.step; ++point)
        earlier += int{point->row == place.row && point->ordinal >= 0};
    points << RestingPoint{place.step, place.row, trigger ? -1 - *trigger : earlier, m_emitter.here(),
                           m_emitter.depth() - m_compilation.frameSize()};
}

} // namespace clockmaker::lowering
