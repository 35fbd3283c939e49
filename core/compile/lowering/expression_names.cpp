// What a name in an expression stands for, and where its value is kept.

#include "core/base/tr.h"
#include "core/compile/lowering/expression_compiler.h"
#include "core/compile/values.h"

#include <QScopedValueRollback>

#include <span>

namespace clockmaker::lowering {
namespace {

Storage storageOfBinding(const Binding& binding)
{
    Storage storage{.symbol = binding.symbol
                                  ? *binding.symbol
                                  : ValueSymbol{{{}, binding.name, humanised(binding.name)}, binding.type}};
    storage.symbol.slot = binding.slot;
    return storage;
}

/// A value of a type that does not exist could pass for any record, so a rule that uses it is broken too.
/// The problem is listed only where the value is declared.
bool checkHasType(Compilation& compilation, const ValueSymbol& symbol)
{
    if (symbol.type.kind != Type::Kind::Unknown)
        return true;
    const QScopedValueRollback muted(compilation.muted, true);
    compilation.report(Problem::Code::UnknownName,
                       Tr::tr("“%1” is one of a list, sheet or deck that does not exist.").arg(symbol.name));
    return false;
}

} // namespace

Type ExpressionCompiler::named(const Syntax& syntax, Type hint)
{
    if (const std::optional<Storage> storage = findStorage(syntax))
        return explained(syntax, load(*storage));
    if (const std::optional<Type> type = declaredCall(syntax, hint))
        return explained(syntax, *type);
    if (syntax.name == u"turn")
        return explained(syntax, turn(syntax));
    if (syntax.name == u"outcome" && m_compilation.place.flow && m_firstVisible == 0) {
        m_readsOutcomes = true;
        m_compilation.secrets.readLocal(SecretTracker::outcomes);
        m_emitter.add(Op::LoadSlot, engine::Frame::CallOutcome);
        return explained(syntax, textType);
    }
    return constant(syntax, hint);
}

Type ExpressionCompiler::member(const Syntax& syntax)
{
    const QScopedValueRollback explains(manner.explains, false);
    const Type owner = compileAs(syntax.operands[0], anyRecordType);
    if (owner.kind == Type::Kind::Record) {
        if (const std::optional<Storage> column = findColumn(owner.index, syntax))
            return load(*column);
        m_compilation.report(Code::UnknownName,
                             Tr::tr("%1 has no column called “%2”.")
                                 .arg(m_compilation.symbols().tables.at(owner.index).title, syntax.name),
                             *m_source, syntax.nameSpan);
    } else if (owner.kind != Type::Kind::Unknown) {
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” is not a record, so it has no columns.").arg(sourceOf(syntax.operands[0].span)),
            *m_source, syntax.operands[0].span);
    }
    return {};
}

/// The names of lists and the records that are called `name`: only those of the hinted type if it is one.
QList<std::pair<Type, engine::Value>> ExpressionCompiler::constantsNamed(const QString& name, Type hint)
{
    const Symbols& symbols = m_compilation.symbols();
    const Design& design = m_compilation.design();
    const bool hinted = hint.kind == Type::Kind::Name || hint.kind == Type::Kind::Record;
    QList<std::pair<Type, engine::Value>> found;
    if (name.isEmpty())
        return found;
    for (int list = 0; list < symbols.lists.size(); ++list) {
        const Type type{Type::Kind::Name, list};
        if (const qsizetype index = symbols.lists[list].names.indexOf(name);
            index >= 0 && (!hinted || hint == type))
            found.append({type, index});
    }
    for (int table = 0; table < symbols.tables.size(); ++table) {
        const QList<Record>& records = table < design.sheets.size()
                                           ? design.sheets[table].records
                                           : design.decks[table - design.sheets.size()].cards;
        const qsizetype index = std::ranges::find(records, name, &Record::name) - records.begin();
        if (index < symbols.tables[table].records.size() && (!hinted || hint == recordType(table)))
            found.append({recordType(table), index});
    }
    return found;
}

Type ExpressionCompiler::constant(const Syntax& syntax, Type hint)
{
    // What is quoted is a text, unless a name or a record is looked for, as the hint's index tells.
    if (syntax.kind == Syntax::Kind::Quoted && hint.index < 0) {
        if (ownTexts && !m_compilation.symbols().texts.contains(syntax.name)) {
            *ownTexts << syntax.name;
            m_emitter.push(-ownTexts->indexOf(syntax.name) - 1);
        } else {
            m_emitter.push(m_compilation.internText(syntax.name));
        }
        return textType;
    }
    const auto found = constantsNamed(syntax.name, hint);
    if (found.size() > 1)
        return fail(Code::UnknownName,
                    Tr::tr("“%1” is in more than one list or sheet, and it is not clear which is meant.")
                        .arg(syntax.name),
                    syntax.span);
    // They are not keywords, as a design may give these names to things of its own.
    const bool isTrue = syntax.name.compare(u"true", Qt::CaseInsensitive) == 0;
    if (found.isEmpty() && syntax.kind == Syntax::Kind::Name &&
        (isTrue || syntax.name.compare(u"false", Qt::CaseInsensitive) == 0)) {
        m_emitter.push(engine::Value{isTrue});
        return yesNoType;
    }
    if (found.isEmpty()) {
        const bool hinted = hint.kind == Type::Kind::Name || hint.kind == Type::Kind::Record;
        return fail(
            Code::UnknownName,
            hinted ? Tr::tr("“%1” is not %2.").arg(syntax.name, describeType(m_compilation.symbols(), hint))
                   : Tr::tr("Nothing is called “%1” here.").arg(syntax.name),
            syntax.span);
    }
    const auto [type, index] = found.first();
    m_compilation.useValue(type, index, *m_source, syntax.nameSpan, true);
    m_emitter.push(index);
    return type;
}

std::optional<Storage> ExpressionCompiler::findStorage(const Syntax& name)
{
    for (std::size_t index = m_bindings.size(); index > m_firstVisible; --index) {
        const Binding& binding = m_bindings[index - 1];
        if (binding.name == name.name) {
            if (binding.symbol && binding.symbol->id)
                use({.item = binding.symbol->id}, name.nameSpan);
            else if (binding.symbol || binding.slot == engine::Frame::Subject)
                use({.flow = m_compilation.place.flow, .member = binding.name}, name.nameSpan);
            return storageOfBinding(binding);
        }
        if (!binding.opensColumns || binding.type.kind != Type::Kind::Record)
            continue;
        if (std::optional<Storage> column = findColumn(binding.type.index, name)) {
            m_emitter.add(Op::LoadSlot, binding.slot);
            return column;
        }
    }
    const QList<ValueSymbol>& globals = m_compilation.symbols().globals;
    const int global = indexOfName(globals, name.name);
    if (global < 0)
        return std::nullopt;
    use({.item = globals[global].id}, name.nameSpan);
    return Storage{.kind = Storage::Kind::Global, .symbol = globals[global]};
}

std::optional<Storage> ExpressionCompiler::findColumn(int table, const Syntax& name)
{
    const QList<ValueSymbol>& columns = m_compilation.symbols().tables.at(table).columns;
    if (const int column = indexOfName(columns, name.name); column >= 0) {
        use({.item = columns[column].id}, name.nameSpan);
        return Storage{Storage::Kind::Cell, table, columns[column]};
    }
    const auto builtIn = [&](Type type, int slot) {
        return Storage{Storage::Kind::Cell, table, {{{}, name.name, humanised(name.name)}, type, slot}};
    };
    const int base = m_compilation.program().tables[table].of;
    if (base < 0 && name.name == u"name")
        return builtIn(textType, engine::Table::NameText);
    if (base >= 0 && (name.name == u"first" || name.name == u"second"))
        return builtIn(recordType(base),
                       name.name == u"first" ? engine::Table::First : engine::Table::Second);
    return std::nullopt;
}

std::optional<Storage> ExpressionCompiler::columnNamed(int table, const Name& name)
{
    const QScopedValueRollback current(m_source, &name.text);
    std::optional<Storage> column =
        findColumn(table, {.nameSpan = {0, static_cast<int>(name.text.size())}, .name = name.text});
    if (column)
        mark(*column, &ValueSymbol::isChanged);
    else
        m_compilation.report(Code::UnknownName,
                             Tr::tr("%1 has no column called “%2”.")
                                 .arg(m_compilation.symbols().tables.at(table).title, name.text),
                             name.text);
    return column;
}

Type ExpressionCompiler::load(const Storage& storage)
{
    checkHasType(m_compilation, storage.symbol);
    if (manner.isRule)
        mark(storage, &ValueSymbol::isRead);
    if (!manner.testsHiding)
        trackRead(storage);
    if (manner.conceals)
        concealIfHidden(storage, m_emitter.depth() - 1);
    if (storage.kind == Storage::Kind::Cell)
        m_emitter.add(Op::LoadCell, storage.table, storage.symbol.slot);
    else
        m_emitter.add(storage.kind == Storage::Kind::Slot ? Op::LoadSlot : Op::LoadGlobal,
                      storage.symbol.slot);
    return storage.symbol.type;
}

/// The subject, parameter or local that a cell's record has just been pushed from.
std::optional<FlowSlot> ExpressionCompiler::holderOf(const Storage& storage) const
{
    const std::optional<int> slot =
        storage.kind == Storage::Kind::Cell ? m_emitter.slotJustLoaded() : std::nullopt;
    return slot && *slot < frameSize ? std::optional(FlowSlot{m_compilation.place.flow, *slot})
                                     : std::nullopt;
}

void ExpressionCompiler::trackRead(const Storage& storage)
{
    if (!storage.symbol.hiddenWhen.isEmpty())
        m_compilation.secrets.readHidden(storage.symbol.hiddenWhen, storage.table, holderOf(storage),
                                         manner.conceals);
    else if (storage.kind == Storage::Kind::Slot)
        m_compilation.secrets.readLocal({m_compilation.place.flow, storage.symbol.slot});
}

void ExpressionCompiler::trackStore(const Storage& storage)
{
    if (storage.kind == Storage::Kind::Slot && storage.symbol.hiddenWhen.isEmpty())
        m_compilation.secrets.store({m_compilation.place.flow, storage.symbol.slot}, m_compilation.secret);
}

void ExpressionCompiler::mark(const Storage& storage, bool ValueSymbol::* flag)
{
    Symbols& symbols = m_compilation.symbols();
    if (storage.kind == Storage::Kind::Global)
        symbols.globals[storage.symbol.slot].*flag = true;
    else if (storage.kind == Storage::Kind::Cell && storage.symbol.slot >= engine::Table::FirstOwn)
        symbols.tables[storage.table].columns[storage.symbol.slot - engine::Table::FirstOwn].*flag = true;
}

void ExpressionCompiler::concealIfHidden(const Storage& storage, int recordSlot)
{
    if (storage.symbol.hiddenWhen.isEmpty() || !m_compilation.gives(Detail::Narration))
        return;
    Scope scope(*this);
    scope.isolate();
    manner = {.mayAsk = false, .isRule = false, .testsHiding = true};
    if (storage.kind == Storage::Kind::Cell)
        bind({"it", recordType(storage.table), recordSlot, true});
    value(storage.symbol.hiddenWhen, yesNoType);
    m_emitter.add(Op::Conceal);
}

std::optional<Storage> ExpressionCompiler::storageOf(const QString& source)
{
    const QScopedValueRollback current(m_source, &source);
    const Result<Syntax, SyntaxError>& syntax = m_compilation.parsed(source);
    const int errors = m_compilation.errorCount();
    std::optional<Storage> storage;
    if (syntax && syntax->kind == Syntax::Kind::Name) {
        storage = findStorage(*syntax);
    } else if (syntax && syntax->kind == Syntax::Kind::Member) {
        const Type owner = compileAs(syntax->operands[0], anyRecordType);
        storage = owner.kind == Type::Kind::Record ? findColumn(owner.index, *syntax) : std::nullopt;
    }
    // A pair is what its two records make it.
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
    std::optional<Storage> storage;
    for (const Binding& binding : std::span(m_bindings).subspan(m_firstVisible)) {
        if (binding.symbol && binding.name == name && (binding.symbol->id || binding.type == type))
            storage = storageOfBinding(binding);
    }
    const QList<ValueSymbol>& globals = m_compilation.symbols().globals;
    if (const int global = indexOfName(globals, name); !storage && global >= 0)
        storage = {.kind = Storage::Kind::Global, .symbol = globals[global]};
    if (!storage) {
        m_compilation.report(Code::UnknownName, Tr::tr("Nothing is called “%1” here.").arg(name), source,
                             span);
        return std::nullopt;
    }
    if (!source.isEmpty())
        m_compilation.use(storage->symbol.id ? Usage{.item = storage->symbol.id}
                                             : Usage{.flow = m_compilation.place.flow, .member = name},
                          source, span);
    if (!checkHasType(m_compilation, storage->symbol))
        return std::nullopt;
    if (!fits(type, storage->symbol.type)) {
        m_compilation.report(
            Code::WrongType,
            Tr::tr("“%1” cannot be given %2.").arg(name, describeType(m_compilation.symbols(), type)), source,
            span);
        return std::nullopt;
    }
    mark(*storage, &ValueSymbol::isChanged);
    return storage;
}

} // namespace clockmaker::lowering
