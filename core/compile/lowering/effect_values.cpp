// The effects that change a value.

#include "core/base/tr.h"
#include "core/compile/lowering/deferred_values.h"
#include "core/compile/lowering/effect_compiler.h"

namespace clockmaker::lowering {
namespace {

/// Returns whether it is a card that the player may not have seen.
bool compileGivenValue(ExpressionCompiler& expressions, Compilation& compilation, const Storage& storage,
                       const Expression& value)
{
    expressions.takeReadsFace();
    const Type type = expressions.valueFor(storage, value.text);
    return expressions.takeReadsFace() && type.kind == Type::Kind::Record && type == storage.symbol.type &&
           compilation.symbols().tables.at(type.index).deck >= 0;
}

} // namespace

void EffectCompiler::operation(const SetValue& set)
{
    const std::optional<Storage> storage = m_expressions.storageOf(set.target.text);
    if (storage && set.later)
        putOff(*storage, set.target, set.value, false);
    else if (storage)
        change(*storage, set.value, false);
    else if (!set.value.isEmpty())
        m_expressions.value(set.value.text, {});
}

void EffectCompiler::operation(const AddAmount& addition)
{
    const std::optional<Storage> storage = m_expressions.storageOf(addition.target.text);
    if (storage && fits(storage->symbol.type, numberType)) {
        if (addition.later)
            putOff(*storage, addition.target, addition.amount, true);
        else
            change(*storage, addition.amount, true);
        return;
    }
    if (storage)
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” is not a number, so nothing can be added to it.").arg(addition.target.text),
            addition.target.text);
    if (!addition.amount.isEmpty())
        m_expressions.value(addition.amount.text, numberType);
}

/// A cell's record is on the stack.
void EffectCompiler::change(const Storage& storage, const Expression& value, bool adds)
{
    const SecretTracker::Rule rule(m_compilation.secrets);
    const bool isLocal = storage.kind == Storage::Kind::Slot && !storage.mayBeHidden();
    const bool isCell = storage.kind == Storage::Kind::Cell;
    const int record = m_emitter.depth() - 1;
    const auto load = [&] {
        if (isCell)
            m_emitter.add(Op::LoadSlot, record);
        m_emitter.load(storage);
    };
    const bool isUnseenCard =
        storage.kind == Storage::Kind::Slot && m_expressions.unseenCards.contains(storage.symbol.slot);
    const bool narrates = m_compilation.gives(Detail::Narration) && !isUnseenCard;
    if (narrates) {
        load();
        if (isCell)
            m_emitter.add(Op::LoadSlot, record);
    }
    const bool givesUnseenCard = compileGivenValue(m_expressions, m_compilation, storage, value);
    if (adds && storage.kind == Storage::Kind::Global) {
        m_emitter.add(Op::AddToGlobal, storage.symbol.slot);
    } else {
        if (adds) {
            load();
            m_emitter.add(Op::Add);
        }
        m_emitter.store(storage);
    }
    m_expressions.trackStore(storage);
    if (!narrates)
        return;
    // The note shows the old value too.
    if (isLocal)
        m_expressions.trackRead(storage);
    load();
    m_expressions.concealIfHidden(storage, record);
    const int values = isCell ? 3 : 2;
    m_emitter.note({.kind = SiteInfo::Kind::Changed,
                    .source = storage.symbol.title,
                    .type = storage.symbol.type,
                    .index = storage.table,
                    .faceDown = givesUnseenCard},
                   {.values = values, .dropped = values, .endsConcealment = true, .showsRule = isLocal});
}

/// A cell's record is on the stack.
void EffectCompiler::putOff(const Storage& storage, const Expression& target, const Expression& value,
                            bool adds)
{
    const int deferred = deferredIndexOf(m_compilation, storage);
    if (deferred < 0) {
        m_compilation.report(
            Code::WrongType,
            Tr::tr("Only a variable or a column can be changed later, and “%1” is neither.").arg(target.text),
            target.text);
        m_expressions.value(value.text, storage.symbol.type);
        return;
    }
    const SecretTracker::Rule rule(m_compilation.secrets);
    const bool isCell = storage.kind == Storage::Kind::Cell;
    const int record = isCell ? m_emitter.depth() - 1 : m_emitter.push(engine::none);
    const auto load = [&] {
        if (isCell)
            m_emitter.add(Op::LoadSlot, record);
        m_emitter.load(storage);
    };
    const bool narrates = m_compilation.gives(Detail::Narration);
    if (narrates)
        m_emitter.duplicate();
    if (adds)
        load();
    const bool givesUnseenCard = compileGivenValue(m_expressions, m_compilation, storage, value);
    m_emitter.add(adds ? Op::AddLater : Op::SetLater, storage.table, storage.symbol.slot, deferred);
    if (!narrates)
        return;
    load();
    m_emitter.add(Op::LoadSlot, record);
    load();
    m_emitter.add(Op::LoadComing, storage.table, storage.symbol.slot, deferred);
    m_expressions.concealIfHidden(storage, record);
    m_emitter.note({.kind = SiteInfo::Kind::PutOff,
                    .source = storage.symbol.title,
                    .type = storage.symbol.type,
                    .index = storage.table,
                    .faceDown = givesUnseenCard},
                   {.values = 3, .dropped = 3, .endsConcealment = true});
}

void EffectCompiler::operation(const LandChanges& /*landing*/)
{
    m_emitter.add(Op::Land);
}

} // namespace clockmaker::lowering
