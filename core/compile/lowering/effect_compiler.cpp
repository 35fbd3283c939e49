#include "core/compile/lowering/effect_compiler.h"

#include "core/base/tr.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

template <>
void EffectCompiler::operation(const SetValue& set)
{
    if (const std::optional<Storage> storage = m_expressions.storageOf(set.target.text))
        change(*storage, set.value, false);
    else if (!set.value.isEmpty())
        m_expressions.value(set.value.text, {});
}

template <>
void EffectCompiler::operation(const AddAmount& addition)
{
    const std::optional<Storage> storage = m_expressions.storageOf(addition.target.text);
    if (storage && fits(storage->symbol.type, numberType)) {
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
    const bool narrates = m_compilation.gives(Detail::Narration);
    if (narrates) {
        load();
        if (isCell)
            m_emitter.add(Op::LoadSlot, record);
    }
    m_expressions.valueFor(storage, value.text);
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
                    .index = storage.table},
                   {.values = values, .dropped = values, .endsConcealment = true, .showsRule = isLocal});
}

template <>
void EffectCompiler::operation(const MoveCard& move)
{
    const Type type = m_expressions.value(move.card.text, anyRecordType);
    if (type.kind == Type::Kind::Unknown)
        return;
    if (type.kind != Type::Kind::Record || m_compilation.symbols().tables.at(type.index).deck < 0) {
        m_compilation.report(Code::WrongType, Tr::tr("“%1” is not a card.").arg(move.card.text),
                             move.card.text);
        return;
    }
    const TableSymbol& deck = m_compilation.symbols().tables.at(type.index);
    const int from = m_compilation.findPile(type.index, move.from, 1);
    const int to = m_compilation.findPile(type.index, move.to, 0);
    m_emitter.duplicate();
    m_emitter.add(Op::MoveCard, deck.deck, from, to);
    m_emitter.note({.kind = SiteInfo::Kind::CardMoved, .source = deck.piles.value(to), .type = type},
                   {.values = 1, .dropped = 1});
}

template <>
void EffectCompiler::operation(const RebuildDeck& rebuild)
{
    const int table = m_compilation.findDeck(rebuild.deck);
    const ExpressionCompiler::IsolatedScope scope(m_expressions);
    if (table >= 0)
        rebuildDeck(table);
}

void EffectCompiler::rebuildDeck(int table)
{
    const QScopedValueRollback mode(m_expressions.mode, {.mayAsk = false});
    const int deck = m_compilation.symbols().tables.at(table).deck;
    const QList<Record>& cards = m_compilation.design().decks[deck].cards;
    const SecretTracker::Rule copies(m_compilation.secrets);
    for (int card = 0; card < m_compilation.program().decks[deck].cards; ++card) {
        m_expressions.valueOr(cards[card].copies, numberType, 1);
        m_emitter.add(Op::SetCopies, deck, card);
    }
    m_compilation.secrets.countCopies(table);
}

bool EffectCompiler::isPlainSheet(int table, const QString& source)
{
    const Sheet* sheet = sheetAt(m_compilation.design(), table);
    const bool isPlain = sheet && sheet->kind == Sheet::Kind::Plain;
    if (!isPlain)
        m_compilation.report(Code::WrongType, Tr::tr("Only a plain sheet can gain or lose records."), source);
    return isPlain;
}

template <>
void EffectCompiler::operation(const AddRecord& addition)
{
    const int table = m_compilation.findSheet(addition.sheet);
    if (table < 0 || !isPlainSheet(table, addition.sheet.text))
        return;
    // The values come first, so that they see the sheet without the new record.
    const int first = m_emitter.depth();
    QList<Storage> columns;
    for (const Argument& cell : addition.values) {
        const std::optional<Storage> column = m_expressions.columnNamed(table, cell.name);
        m_expressions.valueFor(column, cell.value.text);
        columns << column.value_or(Storage{});
    }
    m_emitter.add(Op::AddRecord, table);
    const int record = m_emitter.depth() - 1;
    for (int index = 0; index < columns.size(); ++index) {
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.add(Op::LoadSlot, first + index);
        m_emitter.store(columns[index]);
    }
    if (const auto local =
            m_expressions.storageNamed(addition.as.text, recordType(table), addition.as.text)) {
        m_emitter.add(Op::LoadSlot, record);
        m_emitter.store(*local);
    }
    m_emitter.note({.kind = SiteInfo::Kind::RecordAdded, .type = recordType(table)},
                   {.values = 1, .dropped = record + 1 - first});
}

template <>
void EffectCompiler::operation(const RemoveRecord& removal)
{
    const Type type = m_expressions.value(removal.record.text, anyRecordType);
    if (type.kind == Type::Kind::Unknown ||
        !isPlainSheet(type.kind == Type::Kind::Record ? type.index : -1, removal.record.text))
        return;
    m_emitter.duplicate();
    m_emitter.add(Op::RemoveRecord, type.index);
    m_emitter.note({.kind = SiteInfo::Kind::RecordRemoved, .type = type}, {.values = 1, .dropped = 1});
}

template <>
void EffectCompiler::operation(const RestartClock& restart)
{
    m_emitter.add(Op::RestartClock, m_compilation.findClock(restart.clock));
}

template <>
void EffectCompiler::operation(const LandChanges& /*effect*/)
{
    m_compilation.report(Code::InvalidValue, "TODO");
}

template <>
void EffectCompiler::operation(const MoveRecord& /*effect*/)
{
    m_compilation.report(Code::InvalidValue, "TODO");
}

template <>
void EffectCompiler::operation(const ShuffleDeck& /*effect*/)
{
    m_compilation.report(Code::InvalidValue, "TODO");
}

template <>
void EffectCompiler::operation(const EndGame& /*ending*/)
{
    m_emitter.add(Op::EndGame);
}

template <>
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
