// Searches and rows for the kinds of step that deal in records.

#include "core/base/tr.h"
#include "core/compile/lowering/flow_compiler.h"

namespace clockmaker::lowering {

void FlowCompiler::findRow(const Step& step, const PickRule& rule)
{
    const int table = m_compilation.findSheet(rule.among.sheet);
    if (table < 0) {
        m_emitter.failWithLastError(m_frameSize + 1);
    } else {
        const engine::Site site =
            m_compilation.addSite({.kind = SiteInfo::Kind::Records, .type = recordType(table)});
        const SecretTracker::Rule search(m_compilation.secrets);
        const engine::Address start = m_emitter.here();
        considerRecords(rule.among, table);
        if (!rule.playerDecides.isEmpty()) {
            const Label byPriorities = m_emitter.newLabel();
            m_expressions.value(rule.playerDecides.text, yesNoType);
            m_emitter.jump(Op::JumpUnless, byPriorities);
            m_emitter.addAt(site, Op::AskPick);
            m_emitter.place(byPriorities);
        }
        takeBest(rule.among, table, site, start);
    }
    findRowForRecord(step, table);
}

void FlowCompiler::considerRecords(const RecordSearch& search, int table, std::optional<bool> marked)
{
    m_expressions.forEachRecord(table, candidateOf(search).name, [&](int record, Label next, Label /*done*/) {
        if (marked) {
            m_emitter.add(Op::LoadSlot, record);
            m_emitter.add(Op::IsMarked);
            m_emitter.jump(*marked ? Op::JumpUnless : Op::JumpIf, next);
        }
        // A record is marked in advance only if it passes.
        if (!search.filter.isEmpty() && marked != true) {
            m_expressions.value(search.filter.text, yesNoType);
            m_emitter.jump(Op::JumpUnless, next);
        }
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::Consider);
    });
}

void FlowCompiler::takeBest(const RecordSearch& search, int table, engine::Site site, engine::Address start)
{
    for (const Priority& priority : search.priorities) {
        if (priority.kind != Priority::Kind::Judged) {
            rankCandidates(search, table, priority);
            m_emitter.add(Op::KeepBest);
            continue;
        }
        if (priority.label.trimmed().isEmpty())
            m_compilation.report(Code::InvalidValue,
                                 Tr::tr("Say what the player is to judge, such as “nearest”."));
        m_emitter.addAt(
            m_compilation.addRuleSite(
                {.kind = SiteInfo::Kind::Judged, .source = priority.label, .type = recordType(table)}),
            Op::AskPick, 1);
    }
    m_emitter.addAt(site, Op::DrawLot);
    m_emitter.setFinder(Op::Ask, start);
    m_emitter.setFinder(Op::DrawLot, start);
    m_compilation.secrets.watch(site);
}

/// A lone candidate is not ranked, so that nothing is asked about it needlessly.
void FlowCompiler::rankCandidates(const RecordSearch& search, int table, const Priority& priority)
{
    const ExpressionCompiler::Scope scope(m_expressions);
    const int position = m_emitter.push(-1);
    const Label next = m_emitter.placedLabel();
    const Label done = m_emitter.newLabel();
    m_emitter.jump(Op::NextCandidate, done, position, 1);
    m_expressions.bind({candidateOf(search).name, recordType(table), position + 1, true});
    const bool prefers = priority.kind == Priority::Kind::Prefer;
    if (m_expressions.value(priority.value.text, prefers ? yesNoType : Type{}) == textType)
        m_compilation.report(Code::WrongType, Tr::tr("“%1” has no least or most.").arg(priority.value.text),
                             priority.value.text);
    // A condition that is none counts as no.
    if (prefers)
        m_emitter.add(Op::Not);
    m_emitter.add(Op::Rank, int{priority.kind != Priority::Kind::Most}, position);
    m_emitter.drop(1);
    m_emitter.jump(Op::Jump, next);
    m_emitter.place(done);
    m_emitter.drop(1);
}

/// Moves the record on top of the stack into its local, whose columns the rest of the step can then read.
std::optional<SlotBinding> FlowCompiler::nameRecord(const BoundName& bound, int table)
{
    const QString& name = bound.name;
    const Name& as = *bound.written;
    std::optional<Storage> storage =
        table < 0 ? std::nullopt : m_expressions.storageNamed(name, recordType(table), as.text);
    if (storage && storage->kind != Storage::Kind::Slot) {
        m_compilation.report(
            Code::DuplicateName,
            Tr::tr("“%1” is a setting or a variable. Give the record a name of its own.").arg(name), as.text);
        storage.reset();
    }
    if (!storage) {
        m_emitter.failWithLastError(m_emitter.depth() - 1);
        return std::nullopt;
    }
    m_emitter.store(*storage);
    // Unless the step is secret, the player is told what was found, whatever led to it.
    if (m_compilation.secret)
        m_expressions.trackStore(*storage);
    const int slot = storage->symbol.slot;
    const SlotBinding binding{name, recordType(table), slot, true, &m_compilation.symbolInSlot(slot)};
    m_expressions.bind(binding);
    return binding;
}

/// The record that was found, or none, is on top of the stack.
void FlowCompiler::findRowForRecord(const Step& step, int table, bool isFaceDown)
{
    m_emitter.note({.kind = SiteInfo::Kind::Found, .type = recordType(table), .faceDown = isFaceDown},
                   {.values = 1});
    const Label nothing = m_emitter.newLabel();
    if (const std::optional<SlotBinding> record = nameRecord(*footprintOf(step.rule).binds, table)) {
        m_emitter.add(Op::LoadSlot, record->slot);
        m_emitter.push(engine::none);
        m_emitter.add(Op::Equal);
        m_emitter.jump(Op::JumpIf, nothing);
    }
    testRows(step, false);
    m_emitter.place(nothing);
    testRows(step, true);
}

} // namespace clockmaker::lowering
