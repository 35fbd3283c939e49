// How an Each step makes its passes.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"
#include "core/compile/lowering/passes.h"

#include <QScopedValueRollback>

#include <algorithm>
#include <utility>

namespace clockmaker::lowering {

void FlowCompiler::findRow(const Step& step, const EachRule& rule)
{
    const bool hasSheet = !rule.among.sheet.isEmpty();
    const int table = hasSheet ? m_compilation.findSheet(rule.among.sheet) : -1;
    const bool isJudged =
        std::ranges::count(rule.among.priorities, Priority::Kind::Judged, &Priority::kind) > 0;
    if (table >= 0 && (isJudged || !rule.upTo.isEmpty())) {
        passByChoice(step, rule, table);
    } else if (table >= 0) {
        passInOrder(step, rule, table);
    } else if (hasSheet && rule.body.isEmpty()) {
        m_emitter.failWithLastError(m_frameSize);
    } else {
        if (!hasSheet && rule.times.isEmpty())
            m_compilation.report(Code::InvalidValue, Tr::tr("Choose a sheet, or say how many times."));
        if (hasSheet || rule.times.isEmpty())
            m_emitter.failWithLastError(m_frameSize + 1);
        else
            m_expressions.value(rule.times.text, numberType);
        m_effects.repeat(step.id.value, [&] { pass(step, rule, {}); });
    }
    findRow(step, SayRule{});
}

void FlowCompiler::passInOrder(const Step& step, const EachRule& rule, int table)
{
    const engine::Address start = m_emitter.here();
    considerRecords(rule.among, table);
    // Stable sorts, from the last priority to the first, make the first the most significant.
    for (auto priority = rule.among.priorities.crbegin(); priority != rule.among.priorities.crend();
         ++priority) {
        rankCandidates(rule.among, table, *priority);
        m_emitter.add(Op::SortByRank);
    }
    m_emitter.setFinder(Op::Ask, start);
    const ExpressionCompiler::Scope scope(m_expressions);
    const int position = m_emitter.push(-1);
    const Label next = m_emitter.placedLabel();
    const Label done = m_emitter.newLabel();
    m_emitter.jump(Op::NextCandidate, done, position);
    m_emitter.setFinder(Op::NextCandidate, m_emitter.here() - 1);
    const std::optional<SlotBinding> record = nameLoopRecord(step, rule, table);
    if (record) {
        m_emitter.add(Op::LoadSlot, record->slot);
        m_emitter.add(Op::LoadCell, table, engine::RecordTable::Present);
        m_emitter.jump(Op::JumpUnless, next);
    }
    pass(step, rule, record);
    m_emitter.jump(Op::Jump, next);
    m_emitter.place(done);
    m_emitter.drop(1);
    m_emitter.add(Op::ForgetCandidates);
}

/// Each record is chosen as by a Pick. With `up to`, those taken are marked. Without it the filter is tested
/// once, as in any other Each, and those yet to be taken are marked.
void FlowCompiler::passByChoice(const Step& step, const EachRule& rule, int table)
{
    const bool isLimited = !rule.upTo.isEmpty();
    if (isLimited)
        m_expressions.value(rule.upTo.text, numberType);
    else
        markRecords(rule.among, table);
    const int left = m_emitter.depth() - 1;
    m_effects.repeat(0, [&] {
        {
            const engine::Site site =
                m_compilation.addSite({.kind = SiteInfo::Kind::Records, .type = recordType(table)});
            const SecretTracker::Rule search(m_compilation.secrets);
            const engine::Address start = m_emitter.here();
            considerRecords(rule.among, table, !isLimited);
            takeBest(rule.among, table, site, start);
        }
        const ExpressionCompiler::Scope scope(m_expressions);
        const std::optional<SlotBinding> record = nameLoopRecord(step, rule, table);
        const int slot = record ? record->slot : int{engine::Frame::Subject};
        const Label found = m_emitter.newLabel();
        const Label over = m_emitter.newLabel();
        m_emitter.add(Op::LoadSlot, slot);
        m_emitter.push(engine::none);
        m_emitter.add(Op::Equal);
        m_emitter.jump(Op::JumpUnless, found);
        m_emitter.push(0);
        m_emitter.add(Op::StoreSlot, left);
        m_emitter.jump(Op::Jump, over);

        m_emitter.place(found);
        m_emitter.add(Op::LoadSlot, slot);
        m_emitter.add(Op::Mark, int{isLimited});
        pass(step, rule, record);
        m_emitter.place(over);
    });
    m_emitter.add(Op::ForgetCandidates);
}

/// Marks the records that pass the filter, and pushes how many they are.
void FlowCompiler::markRecords(const RecordSearch& search, int table)
{
    const engine::Address start = m_emitter.here();
    const int count = m_emitter.push(0);
    m_expressions.forEachRecord(table, candidateOf(search).name, [&](int record, Label next, Label /*done*/) {
        m_expressions.valueOr(search.filter, yesNoType, 1);
        m_emitter.jump(Op::JumpUnless, next);
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::Mark, 1);
        m_emitter.add(Op::LoadSlot, count);
        m_emitter.push(1);
        m_emitter.add(Op::Add);
        m_emitter.add(Op::StoreSlot, count);
    });
    m_emitter.setFinder(Op::Ask, start);
}

std::optional<SlotBinding> FlowCompiler::nameLoopRecord(const Step& step, const EachRule& rule, int table)
{
    std::optional<SlotBinding> record = nameRecord(candidateOf(rule.among), table);
    const std::optional<SlotBinding> inBody = loopRecordOf(step);
    if (record && inBody && inBody->slot != record->slot) {
        const Storage reserved{.symbol = m_compilation.symbolInSlot(inBody->slot)};
        m_emitter.add(Op::LoadSlot, record->slot);
        m_emitter.store(reserved);
        if (m_compilation.secret)
            m_expressions.trackStore(reserved);
    }
    return record;
}

void FlowCompiler::pass(const Step& step, const EachRule& rule, const std::optional<SlotBinding>& record)
{
    if (rule.body.isEmpty() && rule.run.flow.isEmpty()) {
        m_emitter.attempt(0, [this] {
            m_compilation.report(
                Code::UnknownName,
                Tr::tr("Nothing is repeated yet. Choose a step or a flow under “Each time, do”."));
        });
        return;
    }
    if (rule.body.isEmpty()) {
        const QScopedValueRollback offered(m_effects.loopRecords);
        if (record)
            m_effects.loopRecords << *record;
        m_effects.run(rule.run);
        return;
    }
    if (m_compilation.gives(Detail::Narration)) {
        if (record)
            m_emitter.add(Op::LoadSlot, record->slot);
        else
            m_emitter.push(engine::none);
        m_emitter.note({.kind = SiteInfo::Kind::PassBegan, .type = record ? record->type : Type{}},
                       {.values = 1, .dropped = 1});
    }
    const Label body = m_emitter.newLabel();
    const Label passed = m_emitter.newLabel();
    m_emitter.jump(Op::RunPass, body, 0, 1);
    m_emitter.setFinder(Op::RunPass, m_emitter.here() - 1);
    m_emitter.place(m_passEnds.value(step.id));
    m_effects.addRestingPoint();
    m_emitter.jump(Op::Jump, passed);

    const QScopedValueRollback inBody(m_loop, &step);
    m_emitter.setDepth(m_frameSize);
    m_emitter.place(body);
    jumps(rule.body);
    m_emitter.setDepth(m_frameSize + 1);
    m_emitter.place(passed);
}

std::optional<SlotBinding> FlowCompiler::loopRecordOf(const Step& each) const
{
    const std::optional<BoundName> bound = footprintOf(each.rule).binds;
    const int table = bound ? indexOfName(m_compilation.symbols().tables, bound->table->text) : -1;
    if (!bound || table < 0)
        return std::nullopt;
    const Type type = recordType(table);
    const Reference usual = m_compilation.namesInFlows.at(m_compilation.flow).findReceiver(bound->name, type);
    if (usual.kind != Reference::Kind::Local || usual.type != type)
        return std::nullopt;
    const ValueSymbol& symbol =
        m_compilation.symbolInSlot(engine::Frame::FirstParameter + usual.local->index);
    const ValueSymbol* reserved = findByName(std::as_const(m_symbol.locals), reservedLocalName(each));
    return SlotBinding{bound->name, type, reserved ? reserved->slot : symbol.slot, true, &symbol};
}

void FlowCompiler::enterLoopsAround(const Step& step)
{
    const QList<const Step*> loops = m_loops.around(step.id);
    m_loop = m_loops.ownerOf(step.id);
    m_effects.loopRecords.clear();
    if (loops.size() > Loops::maxDepth) {
        const QList<Problem>& problems = m_compilation.result().problems;
        const QScopedValueRollback once(m_compilation.muted,
                                        !problems.isEmpty() && problems.last().code == Code::OverLimit);
        m_compilation.report(Code::OverLimit,
                             Tr::tr("Loops can be nested at most %1 deep.").arg(Loops::maxDepth));
        m_emitter.failWithLastError(m_frameSize);
    }
    for (const Step* each : loops) {
        if (const std::optional<SlotBinding> record = loopRecordOf(*each)) {
            m_expressions.bind(*record);
            m_effects.loopRecords << *record;
            m_symbol.loopRecords[step.id] << record->slot;
        }
    }
}

} // namespace clockmaker::lowering
