// Where the value of a name is kept, and how it is read.

#include "core/base/tr.h"
#include "core/compile/lowering/expression_compiler.h"

#include <QScopedValueRollback>

namespace clockmaker::lowering {

void ExpressionCompiler::named(const Syntax& node)
{
    switch (node.refers.kind) {
    case Reference::Kind::Local:
    case Reference::Kind::Global:
    case Reference::Kind::Column: {
        const QScopedValueRollback explains(mode.explains, false);
        load(reach(node));
        break;
    }
    case Reference::Kind::Formula: formula(node); break;
    case Reference::Kind::Lookup: lookUp(node); break;
    case Reference::Kind::Question: question(node); break;
    case Reference::Kind::Pair:
        use(node.refers, node.nameSpan);
        for (const Syntax& record : node.operands)
            compile(record);
        m_emitter.add(Op::FindPair, node.refers.table);
        break;
    case Reference::Kind::Outcome:
        readOutcomes();
        m_emitter.add(Op::LoadSlot, engine::Frame::CallOutcome);
        break;
    case Reference::Kind::Constant: constant(node); return;
    case Reference::Kind::Function: function(node); return;
    case Reference::Kind::Nothing:
    case Reference::Kind::Table:
    case Reference::Kind::Pile:
    case Reference::Kind::Clock: Q_UNREACHABLE();
    }
    explain(node);
}

void ExpressionCompiler::constant(const Syntax& node)
{
    const int index = node.refers.index;
    if (node.type == textType) {
        m_emitter.push(textValue(node.name));
    } else if (node.type.kind == Type::Kind::Record &&
               index >= m_compilation.symbols().tables.at(node.type.index).records.size()) {
        // Its table was cut short at a limit.
        fail(Code::UnknownName, Tr::tr("Nothing is called “%1” here.").arg(node.name), node.span);
    } else {
        m_compilation.useValue(node.type, index, *m_source, node.nameSpan, true);
        m_emitter.push(index);
    }
}

engine::Value ExpressionCompiler::textValue(const QString& text)
{
    if (!ownTexts)
        return m_compilation.internText(text);
    if (const qsizetype known = m_compilation.symbols().texts.indexOf(text); known >= 0)
        return known;
    *ownTexts << text;
    return -ownTexts->indexOf(text) - 1;
}

void ExpressionCompiler::use(const Reference& reference, Span span, bool inExpression)
{
    Usage usage{.inExpression = inExpression};
    if (reference.kind == Reference::Kind::Local) {
        const SlotBinding binding = bindingOf(*reference.local);
        if (binding.symbol && binding.symbol->id) {
            usage.item = binding.symbol->id;
        } else if (binding.symbol || binding.slot == engine::Frame::Subject) {
            usage.flow = m_compilation.place.flow;
            usage.member = binding.name;
        } else {
            return;
        }
    } else if (reference.part) {
        usage.item = reference.part->id;
    } else {
        return;
    }
    if (reference.kind == Reference::Kind::Pile)
        usage.member = findById(m_compilation.symbols().tables, usage.item)->piles.at(reference.index);
    m_compilation.use(std::move(usage), *m_source, span);
}

SlotBinding ExpressionCompiler::bindingOf(const Local& local) const
{
    if (local.role == Local::Role::Subject)
        return {local.name, local.type, engine::Frame::Subject};
    if (local.role != Local::Role::FlowValue)
        return m_bindings.at(local.index);
    const ValueSymbol& symbol = m_compilation.symbolInSlot(engine::Frame::FirstParameter + local.index);
    return {local.name, local.type, symbol.slot, false, &symbol};
}

Storage ExpressionCompiler::storageFor(const Reference& value, const QString& name) const
{
    const Symbols& symbols = m_compilation.symbols();
    const auto undeclared = [&](int slot) {
        return ValueSymbol{{{}, name, humanised(name)}, value.type, slot};
    };
    if (value.kind == Reference::Kind::Global)
        return {.kind = Storage::Kind::Global, .symbol = symbols.globals[value.index]};
    if (value.kind == Reference::Kind::Column) {
        const int own = value.index - engine::RecordTable::FirstOwn;
        return {Storage::Kind::Cell, value.table,
                own < 0 ? undeclared(value.index) : symbols.tables[value.table].columns[own]};
    }
    const SlotBinding binding = bindingOf(*value.local);
    Storage storage{.symbol = binding.symbol ? *binding.symbol : undeclared(0)};
    storage.symbol.slot = binding.slot;
    return storage;
}

/// Pushes the record of a column.
Storage ExpressionCompiler::reach(const Syntax& node)
{
    if (node.kind == Syntax::Kind::Member)
        compile(node.operands[0]);
    else if (node.refers.kind == Reference::Kind::Column)
        m_emitter.add(Op::LoadSlot, bindingOf(*node.refers.local).slot);
    if (node.refers.kind == Reference::Kind::Column && node.refers.variable && node.refers.variable->onBack)
        m_readsFace = false;
    else if (!unseenCards.isEmpty() && node.refers.local)
        m_readsFace = m_readsFace || unseenCards.contains(bindingOf(*node.refers.local).slot);
    use(node.refers, node.nameSpan);
    return storageFor(node.refers, node.name);
}

std::optional<Storage> ExpressionCompiler::columnNamed(int table, const Name& name)
{
    const Reference column = findColumn(m_compilation.design(), table, name.text);
    if (!column.isStored()) {
        m_compilation.findOwnColumn(table, name); // For its report.
        return std::nullopt;
    }
    if (column.part)
        m_compilation.use({.item = column.part->id, .inExpression = true}, name.text);
    const Storage storage = storageFor(column, name.text);
    mark(storage, &ValueSymbol::isChanged);
    return storage;
}

/// A value of a type that does not exist could pass for any record, so a rule that uses it is broken too.
/// The problem is listed only where the value is declared.
bool ExpressionCompiler::checkHasType(const QString& name, Type type)
{
    if (type.kind != Type::Kind::Unknown)
        return true;
    const QScopedValueRollback muted(m_compilation.muted, true);
    m_compilation.report(Code::UnknownName,
                         Tr::tr("“%1” is one of a list, sheet or deck that does not exist.").arg(name));
    return false;
}

void ExpressionCompiler::load(const Storage& storage)
{
    checkHasType(storage.symbol.name, storage.symbol.type);
    if (mode.isRule)
        mark(storage, &ValueSymbol::isRead);
    if (!mode.testsHiding)
        trackRead(storage);
    if (mode.conceals)
        concealIfHidden(storage, m_emitter.depth() - 1);
    m_emitter.load(storage);
}

void ExpressionCompiler::readOutcomes()
{
    m_readsOutcomes = true;
    m_compilation.secrets.readLocal(SecretTracker::outcomes);
}

/// The subject, parameter or local that a cell's record has just been pushed from.
std::optional<FlowSlot> ExpressionCompiler::holderOf(const Storage& storage) const
{
    const std::optional<int> slot =
        storage.kind == Storage::Kind::Cell ? m_emitter.slotJustLoaded() : std::nullopt;
    return slot && *slot < m_compilation.frameSize()
               ? std::optional(FlowSlot{m_compilation.place.flow, *slot})
               : std::nullopt;
}

void ExpressionCompiler::trackRead(const Storage& storage)
{
    if (storage.mayBeHidden())
        m_compilation.secrets.readHidden(storage.symbol.hiddenWhen, storage.table, holderOf(storage),
                                         mode.conceals);
    else if (storage.kind == Storage::Kind::Slot)
        m_compilation.secrets.readLocal({m_compilation.place.flow, storage.symbol.slot});
}

void ExpressionCompiler::trackStore(const Storage& storage)
{
    if (storage.kind == Storage::Kind::Slot && !storage.mayBeHidden())
        m_compilation.secrets.store({m_compilation.place.flow, storage.symbol.slot}, m_compilation.secret);
}

void ExpressionCompiler::mark(const Storage& storage, bool ValueSymbol::* flag)
{
    Symbols& symbols = m_compilation.symbols();
    if (storage.kind == Storage::Kind::Global)
        symbols.globals[storage.symbol.slot].*flag = true;
    else if (storage.kind == Storage::Kind::Cell && storage.symbol.slot >= engine::RecordTable::FirstOwn)
        symbols.tables[storage.table].columns[storage.symbol.slot - engine::RecordTable::FirstOwn].*flag =
            true;
}

void ExpressionCompiler::concealIfHidden(const Storage& storage, int recordSlot)
{
    if (!storage.mayBeHidden() || !m_compilation.gives(Detail::Narration))
        return;
    const IsolatedScope scope(*this);
    mode = {.mayAsk = false, .isRule = false, .testsHiding = true};
    if (storage.kind == Storage::Kind::Cell)
        bind({"it", recordType(storage.table), recordSlot, true});
    value(storage.symbol.hiddenWhen, yesNoType);
    m_emitter.add(Op::Conceal);
}

std::optional<Storage> ExpressionCompiler::storageOf(const QString& source)
{
    const QScopedValueRollback current(m_source, &source);
    const Resolved syntax = m_names.resolve(source);
    const int errors = m_compilation.errorCount();
    std::optional<Storage> storage;
    if (syntax && !syntax->isBroken && syntax->refers.isStored())
        storage = reach(*syntax);
    else if (syntax && syntax->kind == Syntax::Kind::Member)
        compile(syntax->operands[0]);
    // A pair's two records cannot be changed.
    const bool isFixed = storage && storage->kind == Storage::Kind::Cell && !storage->symbol.id &&
                         storage->symbol.type != textType;
    if (m_compilation.errorCount() != errors)
        return std::nullopt;
    if (storage && !isFixed) {
        mark(*storage, &ValueSymbol::isChanged);
        return storage;
    }
    if (source.trimmed().isEmpty())
        m_compilation.report(Code::Syntax, Tr::tr("Nothing has been chosen to change."));
    else if (!syntax)
        m_compilation.report(Code::Syntax, syntax.error().message, source, syntax.error().span);
    else
        m_compilation.report(Code::UnknownName,
                             Tr::tr("“%1” is not a variable or a column that can be changed.").arg(source),
                             source);
    return std::nullopt;
}

std::optional<Storage> ExpressionCompiler::storageNamed(const QString& name, Type type, const QString& source,
                                                        std::optional<Span> span)
{
    if (name.isEmpty())
        return std::nullopt;
    const Reference receiver = m_names.findReceiver(name, type);
    if (!receiver.isStored()) {
        m_compilation.report(Code::UnknownName, Tr::tr("Nothing is called “%1” here.").arg(name), source,
                             span);
        return std::nullopt;
    }
    const QScopedValueRollback current(m_source, &source);
    if (!source.isEmpty())
        use(receiver, span.value_or(Span{0, static_cast<int>(source.size())}), false);
    if (!checkHasType(name, receiver.type))
        return std::nullopt;
    if (!fits(type, receiver.type)) {
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” cannot be given %2.").arg(name, describeType(m_names.design(), type)), source, span);
        return std::nullopt;
    }
    const Storage storage = storageFor(receiver, name);
    mark(storage, &ValueSymbol::isChanged);
    return storage;
}

} // namespace clockmaker::lowering
