// Functions of the language, and the formulas, questions and pair sheets that are written like them.

#include "core/base/tr.h"
#include "core/expression/resolver.h"
#include "core/model/lookup.h"

#include <QScopedValueRollback>

namespace clockmaker {
namespace {

using Operand = Function::Operand;

/// A call may leave out the last parameters, unless they would start as none, as a record does.
bool mustBeGiven(const Design& design, const Variable& parameter)
{
    const Type type = resolvedType(design, parameter.type);
    const QString start = parameter.value.text.trimmed();
    if (start.isEmpty())
        return type.kind == Type::Kind::Record ||
               (type.kind == Type::Kind::Name && design.lists[type.index].names.isEmpty());
    return type != textType && type.kind != Type::Kind::Unknown &&
           start.compare(u"none", Qt::CaseInsensitive) == 0 &&
           (type.index < 0 || constantsNamed(design, start, type).isEmpty());
}

bool mayNameRecords(const Syntax& node)
{
    return node.kind == Syntax::Kind::Records || node.kind == Syntax::Kind::Name;
}

} // namespace

Type Resolver::call(Syntax& node, Type hint)
{
    node.refers = findCallable(m_design, node.name, node.kind == Syntax::Kind::Call);
    if (node.refers.kind == Reference::Kind::Lookup)
        return lookupCall(node);
    if (node.refers.part)
        return declaredCall(node, hint);

    // A value may share its name with a sheet, and then comes first: max(it in sheet, …) still searches.
    const auto isSheet = [this](const Syntax& first) {
        return first.kind == Syntax::Kind::Records ||
               (first.kind == Syntax::Kind::Name && tableNamed(m_design, first.name) >= 0 &&
                !findCallable(m_design, first.name, false).part && !m_scope.findValue(first.name).isStored());
    };
    const Function* function = findFunction(node.name, !node.operands.empty() && isSheet(node.operands[0]));
    if (!function) {
        resolveOperands(node);
        return fail(node, Code::UnknownName,
                    Tr::tr("There is no formula, question or function called “%1”.").arg(node.name),
                    node.nameSpan);
    }
    if (function->operands.contains(Operand::Outcome) && !m_scope.flowNames())
        fail(node, Code::UnknownName, Tr::tr("Only a flow's own steps can ask what a call reached."),
             node.nameSpan);
    if (!hasOperands(node, function->needed(),
                     function->repeats ? std::ssize(node.operands) : function->operands.size()))
        return {};
    node.refers = {.kind = Reference::Kind::Function, .function = function};
    node.type = function->result;
    const Type type = function->isSearch() ? search(node, *function) : functionCall(node, *function, hint);
    return node.isBroken ? Type{} : type;
}

Type Resolver::declaredCall(Syntax& node, Type hint)
{
    Reference& called = node.refers;
    QList<Type> types;
    qsizetype needed = 0;
    if (called.kind == Reference::Kind::Pair) {
        types.fill(recordType(pairBaseOf(m_design, called.table)), 2);
        needed = 2;
    }
    for (const Variable& parameter : parametersOf(m_design, called)) {
        types << resolvedType(m_design, parameter.type);
        if (mustBeGiven(m_design, parameter))
            needed = types.size();
    }

    bool isSound = called.type.kind != Type::Kind::Unknown;
    if (called.kind == Reference::Kind::Formula) {
        // A formula that is only a quoted name has the type that its use calls for.
        called.table = hint.kind == Type::Kind::Name ? hint.index : -1;
        const NameScope::FormulaValue& value = m_scope.valueOf(called);
        called.type = value.tree ? value.tree->type : Type{};
        isSound = value.isSound;
    }
    node.type = called.type;
    if (!hasOperands(node, needed, types.size()))
        return {};
    qsizetype index = 0;
    for (Syntax& operand : node.operands)
        resolveAs(operand, types[index++]);
    m_isSound = m_isSound && isSound;
    return isSound ? called.type : Type{};
}

Type Resolver::lookupCall(Syntax& node)
{
    const int lookup = node.refers.index;
    node.type = node.refers.type = m_scope.typeOfCells(lookup);
    const int axes = m_design.lookups[lookup].columns.isEmpty() ? 1 : 2;
    if (!hasOperands(node, axes, axes))
        return {};
    for (int axis = 0; axis < axes; ++axis) {
        Syntax& operand = node.operands[axis];
        // Two lists may share their names, so the value's own type has a say in which the headings are of.
        const Type given = resolve(operand, m_scope.typeOfAxis(lookup, axis));
        checkFits(operand, given, m_scope.typeOfAxis(lookup, axis, given));
    }
    return node.type;
}

Type Resolver::functionCall(Syntax& node, const Function& function, Type hint)
{
    Type implied{Type::Kind::None};
    std::size_t index = 0;
    for (Syntax& operand : node.operands) {
        switch (const Operand kind = function.operand(index++)) {
        case Operand::Ordered:
            if (implied.kind == Type::Kind::None)
                implied = valueOperand(operand, kind, hint);
            else
                resolveAs(operand, implied);
            break;
        case Operand::Number:
        case Operand::Test:
        case Operand::Records: valueOperand(operand, kind); break;
        case Operand::Dice:
            if (!diceOperand(operand))
                fail(node, Code::WrongType,
                     Tr::tr("“%1” is neither dice nor the name of a roll.").arg(sourceOf(operand)),
                     operand.span);
            break;
        case Operand::Stored: implied = storedOperand(operand); break;
        case Operand::Tracked: trackedOperand(operand); break;
        case Operand::Track: implied = trackOperand(operand); break;
        case Operand::Links: implied = linksOperand(operand); break;
        case Operand::Space: resolveAs(operand, implied); break;
        case Operand::Deck:
            nameOperand(operand, kind, operand);
            implied = recordType(operand.refers.index);
            break;
        case Operand::Pile:
        case Operand::Clock:
        case Operand::Outcome: nameOperand(operand, kind, node.operands[0]); break;
        }
    }
    if (std::ranges::any_of(node.operands, [](const Syntax& operand) {
            return operand.isBroken && operand.refers.kind >= Reference::Kind::Table;
        }))
        return {};
    return function.result.kind == Type::Kind::Unknown ? implied : function.result;
}

Type Resolver::valueOperand(Syntax& node, Operand kind, Type hint)
{
    if (kind != Operand::Ordered)
        return resolveAs(node, kind == Operand::Test ? yesNoType : numberType);
    const Type type = resolve(node, hint);
    if (type != yesNoType && type != textType)
        return type;
    return report(node, Code::WrongType, Tr::tr("“%1” has no least or most.").arg(sourceOf(node)), node.span);
}

/// `first` is the call's first operand.
void Resolver::nameOperand(Syntax& node, Operand kind, const Syntax& first)
{
    using enum Reference::Kind;
    const QString written = sourceOf(node);
    const auto find = [&](Reference::Kind what, qsizetype index, const Item* part, const QString& otherwise) {
        node.refers = {.kind = what, .index = static_cast<int>(index), .part = index < 0 ? nullptr : part};
        if (index < 0)
            fail(node, Code::UnknownName, otherwise, node.span);
    };
    if (kind == Operand::Outcome) {
        checkOutcome(node);
    } else if (kind == Operand::Clock) {
        const int clock = indexOfName(m_design.clocks, written);
        const bool isDefault = m_design.clocks.isEmpty() && written == u"turn";
        find(Clock, isDefault ? 0 : clock, findByName(m_design.clocks, written),
             Tr::tr("There is no clock called “%1”.").arg(written));
    } else if (kind == Operand::Deck) {
        const int table = tableNamed(m_design, written);
        find(Table, sheetAt(m_design, table) ? -1 : table, findByName(m_design.decks, written),
             Tr::tr("There is no deck called “%1”.").arg(written));
    } else if (!first.isBroken) {
        const Deck& deck = m_design.decks[first.refers.index - m_design.sheets.size()];
        find(Pile, node.operands.empty() ? pilesOf(deck).indexOf(node.name) : -1, &deck,
             Tr::tr("%1 has no pile called “%2”.").arg(displayName(deck), written));
    }
}

Type Resolver::search(Syntax& node, const Function& function)
{
    Syntax& sheet = node.operands[0];
    if (!mayNameRecords(sheet)) {
        node.refers = {};
        node.type = {};
        resolveOperands(node);
        return fail(node, Code::UnknownName, Tr::tr("There is no sheet called “%1”.").arg(sourceOf(sheet)),
                    sheet.span);
    }
    const QScopedValueRollback inside(m_scope, records(sheet));
    if (sheet.refers.index < 0)
        fail(node, Code::UnknownName, Tr::tr("There is no sheet called “%1”.").arg(sheet.name),
             sheet.nameSpan);
    if (node.operands.size() > 1) {
        const Type each = valueOperand(node.operands[1], function.operand(1));
        return function.operand(1) == Operand::Test ? function.result : each;
    }
    return function.result.kind == Type::Kind::Unknown ? recordType(sheet.refers.index) : function.result;
}

/// Resolves `[binder in] sheet [where filter]`, and returns the scope that has its candidate.
NameScope Resolver::records(Syntax& node)
{
    const int table = tableNamed(m_design, node.name);
    const QScopedValueRollback inside(
        m_scope, m_scope.withRecord(recordName({node.binder}), {node.name}, Local::Role::Candidate));
    node.refers = {.kind = Reference::Kind::Table,
                   .index = table,
                   .part = table < 0 ? nullptr : &tableAt(m_design, table).item,
                   .local = m_scope.added().last()};
    for (Syntax& filter : node.operands)
        resolveAs(filter, yesNoType);
    return m_scope;
}

/// Otherwise the call has failed.
bool Resolver::hasOperands(Syntax& node, qsizetype least, qsizetype most)
{
    const qsizetype given = std::ssize(node.operands);
    if (given >= least && given <= most)
        return true;
    resolveOperands(node);
    if (!node.isBroken) {
        const QString message =
            given < least ? Tr::tr("“%1” needs %n value(s) in brackets.", nullptr, static_cast<int>(least))
                          : Tr::tr("“%1” takes at most %n value(s).", nullptr, static_cast<int>(most));
        fail(node, Code::WrongType, message.arg(node.name), node.span);
    }
    return false;
}

/// Of a call that has failed, so that they can still be put into words.
void Resolver::resolveOperands(Syntax& node)
{
    for (Syntax& operand : node.operands)
        resolve(operand);
}

} // namespace clockmaker
