#include "core/expression/design_names.h"

#include "core/base/tr.h"
#include "core/engine/state.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

int tableCount(const Design& design)
{
    return static_cast<int>(design.sheets.size() + design.decks.size());
}

Reference valueReference(const Design& design, Reference::Kind kind, int index, const Variable& variable)
{
    return {.kind = kind,
            .index = index,
            .part = &variable,
            .variable = &variable,
            .type = resolvedType(design, variable.type)};
}

} // namespace

int tableNamed(const Design& design, const QString& name)
{
    if (const int sheet = indexOfName(design.sheets, name); sheet >= 0)
        return sheet;
    const int deck = indexOfName(design.decks, name);
    return deck < 0 ? -1 : static_cast<int>(design.sheets.size()) + deck;
}

TableParts tableAt(const Design& design, int table)
{
    if (const Sheet* sheet = sheetAt(design, table))
        return {*sheet, sheet->columns, sheet->records};
    const Deck& deck = design.decks[table - design.sheets.size()];
    return {deck, deck.columns, deck.cards};
}

const Sheet* sheetAt(const Design& design, int table)
{
    return table >= 0 && table < design.sheets.size() ? &design.sheets[table] : nullptr;
}

int pairBaseOf(const Design& design, int table)
{
    const Sheet* pairs = sheetAt(design, table);
    if (!pairs || pairs->kind == Sheet::Kind::Plain || pairs->of.isEmpty())
        return -1;
    const int base = indexOfName(design.sheets, pairs->of.text);
    return base >= 0 && design.sheets[base].kind == Sheet::Kind::Plain ? base : -1;
}

QStringList pilesOf(const Deck& deck)
{
    return deck.piles.size() >= 2 && deck.piles.size() <= maxPiles ? deck.piles : Deck{}.piles;
}

Type resolvedType(const Design& design, const ValueType& type)
{
    switch (type.kind) {
    case ValueType::Kind::Number: return numberType;
    case ValueType::Kind::YesNo: return yesNoType;
    case ValueType::Kind::Text: return textType;
    case ValueType::Kind::OneOf: break;
    }
    const int list = indexOfName(design.lists, type.of.text);
    return list >= 0 ? Type{Type::Kind::Name, list} : recordType(tableNamed(design, type.of.text));
}

std::optional<ValueType> declaredType(const Design& design, Type type)
{
    switch (type.kind) {
    case Type::Kind::Number: return ValueType{ValueType::Kind::Number, {}};
    case Type::Kind::YesNo: return ValueType{ValueType::Kind::YesNo, {}};
    case Type::Kind::Text: return ValueType{ValueType::Kind::Text, {}};
    case Type::Kind::Name: return ValueType{ValueType::Kind::OneOf, {design.lists[type.index].name}};
    case Type::Kind::Record:
        return ValueType{ValueType::Kind::OneOf, {tableAt(design, type.index).item.name}};
    case Type::Kind::None:
    case Type::Kind::Unknown: break;
    }
    return std::nullopt;
}

QString describeType(const Design& design, Type type)
{
    switch (type.kind) {
    case Type::Kind::Number: return Tr::tr("a number");
    case Type::Kind::YesNo: return Tr::tr("yes or no");
    case Type::Kind::Text: return Tr::tr("a text");
    case Type::Kind::Name: return Tr::tr("one of %1").arg(displayName(design.lists[type.index]));
    case Type::Kind::Record: return Tr::tr("one of %1").arg(displayName(tableAt(design, type.index).item));
    case Type::Kind::None: return Tr::tr("none");
    case Type::Kind::Unknown: break;
    }
    return Tr::tr("a value");
}

Reference findGlobal(const Design& design, const QString& name)
{
    int first = 0;
    for (const QList<Variable>* values : {&design.settings, &design.variables}) {
        if (const int index = indexOfName(*values, name); index >= 0)
            return valueReference(design, Reference::Kind::Global, first + index, values->at(index));
        first += static_cast<int>(values->size());
    }
    return {};
}

Reference findColumn(const Design& design, int table, const QString& name)
{
    using engine::RecordTable;
    if (table < 0)
        return {};
    const QList<Variable>& columns = tableAt(design, table).columns;
    if (const int own = indexOfName(columns, name); own >= 0) {
        Reference column =
            valueReference(design, Reference::Kind::Column, RecordTable::FirstOwn + own, columns[own]);
        column.table = table;
        return column;
    }
    const auto builtIn = [table](int index, Type type) {
        return Reference{.kind = Reference::Kind::Column, .index = index, .table = table, .type = type};
    };
    const int base = pairBaseOf(design, table);
    if (base < 0 && name == u"name")
        return builtIn(RecordTable::NameText, textType);
    if (base >= 0 && (name == u"first" || name == u"second"))
        return builtIn(name == u"first" ? RecordTable::First : RecordTable::Second, recordType(base));
    return {};
}

Reference findCallable(const Design& design, const QString& name, bool hasOperands)
{
    using enum Reference::Kind;
    if (const int index = indexOfName(design.formulas, name); index >= 0)
        return {.kind = Formula, .index = index, .part = &design.formulas[index]};
    if (const int index = indexOfName(design.questions, name); index >= 0) {
        const Type answer = resolvedType(design, design.questions[index].type);
        return {.kind = Question, .index = index, .part = &design.questions[index], .type = answer};
    }
    if (const int index = indexOfName(design.lookups, name); index >= 0)
        return {.kind = Lookup, .index = index, .part = &design.lookups[index]};
    if (const int table = tableNamed(design, name); hasOperands && pairBaseOf(design, table) >= 0)
        return {.kind = Pair, .table = table, .part = &design.sheets[table], .type = recordType(table)};
    return {};
}

const QList<Variable>& parametersOf(const Design& design, const Reference& called)
{
    static const QList<Variable> none;
    if (called.kind == Reference::Kind::Formula)
        return design.formulas[called.index].parameters;
    return called.kind == Reference::Kind::Question ? design.questions[called.index].parameters : none;
}

QList<Reference> constantsNamed(const Design& design, const QString& name, Type hint)
{
    const bool isHinted = hint.kind == Type::Kind::Name || hint.kind == Type::Kind::Record;
    QList<Reference> found;
    const auto add = [&](Type type, qsizetype index) {
        if (index >= 0 && !name.isEmpty() && (!isHinted || hint == type))
            found.append({.kind = Reference::Kind::Constant, .index = static_cast<int>(index), .type = type});
    };
    for (int list = 0; list < design.lists.size(); ++list)
        add({Type::Kind::Name, list}, design.lists[list].names.indexOf(name));
    for (int table = 0; table < tableCount(design); ++table) {
        if (const Sheet* sheet = sheetAt(design, table); !sheet || sheet->kind == Sheet::Kind::Plain)
            add(recordType(table), indexOfName(tableAt(design, table).records, name));
    }
    return found;
}

QStringList outcomeTags(const Design& design)
{
    QStringList tags;
    for (const Flow& flow : design.flows) {
        for (const Step& step : flow.steps) {
            for (const Row& row : step.rows)
                tags += row.outcomes;
        }
    }
    tags.removeDuplicates();
    tags.sort();
    return tags;
}

} // namespace clockmaker
