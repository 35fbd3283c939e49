// Names, columns and operators.

#include "core/expression/resolver.h"

#include "core/base/tr.h"

namespace clockmaker {

Type Resolver::resolveAs(Syntax& node, Type expected)
{
    return checkFits(node, resolve(node, expected), expected);
}

Type Resolver::checkFits(Syntax& node, Type type, Type expected)
{
    if (fits(type, expected))
        return type;
    return report(node, Code::WrongType,
                  Tr::tr("“%1” is %2, but %3 is needed here.")
                      .arg(sourceOf(node), describeType(m_design, type), describeType(m_design, expected)),
                  node.span);
}

Type Resolver::resolve(Syntax& node, Type hint)
{
    const Type type = resolveKind(node, hint);
    if (type.kind != Type::Kind::Unknown)
        node.type = type;
    return type;
}

Type Resolver::resolveKind(Syntax& node, Type hint)
{
    const auto operation = [&](Type type) {
        for (Syntax& operand : node.operands)
            resolveAs(operand, type);
        return type;
    };
    switch (node.kind) {
    case Syntax::Kind::Number: return numberType;
    case Syntax::Kind::YesNo: return yesNoType;
    case Syntax::Kind::None: return {Type::Kind::None};
    // It is a text, unless a name or a record is looked for, as the hint's index tells.
    case Syntax::Kind::Quoted: return hint.index < 0 ? textType : constant(node, hint);
    case Syntax::Kind::Name: return named(node, hint);
    case Syntax::Kind::Member: return member(node);
    case Syntax::Kind::Call: return call(node, hint);
    case Syntax::Kind::Dice:
    case Syntax::Kind::Negate: return operation(numberType);
    case Syntax::Kind::Not: return operation(yesNoType);
    case Syntax::Kind::Binary:
        if (node.isComparison())
            return comparison(node);
        return operation(node.op >= Syntax::Operator::Add ? numberType : yesNoType);
    case Syntax::Kind::If: return conditional(node, hint);
    case Syntax::Kind::Records: break;
    }
    records(node);
    return fail(node, Code::Syntax,
                Tr::tr("Records can only be searched by count, any, all, first, sum, min or max."),
                node.span);
}

/// The design's own names come before the language's, so that a new function breaks no old design.
Type Resolver::named(Syntax& node, Type hint)
{
    if (Reference value = m_scope.findValue(node.name); value.isStored())
        return refer(node, std::move(value));
    const Function* function = findFunction(node.name, false);
    if (findCallable(m_design, node.name, false).part || (function && function->needed() == 0))
        return call(node, hint);
    const Reference outcome{.kind = Reference::Kind::Outcome, .type = textType};
    if (node.name == u"outcome" && m_scope.flowNames())
        return refer(node, outcome);

    const Type type = constant(node, hint);
    if (node.isBroken && node.name == u"outcome")
        refer(node, outcome);
    else if (node.isBroken && constantsNamed(m_design, node.name).isEmpty())
        guessColumn(node, -1);
    return type;
}

Type Resolver::member(Syntax& node)
{
    Syntax& record = node.operands[0];
    const Type owner = resolveAs(record, anyRecordType);
    if (owner.kind == Type::Kind::Record) {
        if (Reference column = findColumn(m_design, owner.index, node.name); column.isStored())
            return refer(node, std::move(column));
        report(node, Code::UnknownName,
               Tr::tr("%1 has no column called “%2”.")
                   .arg(displayName(tableAt(m_design, owner.index).item), node.name),
               node.nameSpan);
    } else if (owner.kind != Type::Kind::Unknown) {
        report(node, Code::WrongType,
               Tr::tr("“%1” is not a record, so it has no columns.").arg(sourceOf(record)), record.span);
    }
    node.isBroken = true;
    guessColumn(node, record.type.kind == Type::Kind::Record ? record.type.index : -1);
    return {};
}

/// An expression is often worded away from its record, and a column's title then still serves.
void Resolver::guessColumn(Syntax& node, int table)
{
    Reference column = findColumn(m_design, table, node.name);
    for (int other = 0; !column.isStored() && other < m_design.sheets.size() + m_design.decks.size();
         ++other) {
        if (Reference found = findColumn(m_design, other, node.name);
            found.variable || found.type == textType)
            column = std::move(found);
        column.table = -1;
    }
    refer(node, std::move(column));
}

Type Resolver::constant(Syntax& node, Type hint)
{
    const QList<Reference> found = constantsNamed(m_design, node.name, hint);
    if (found.size() == 1)
        return refer(node, found.first());
    if (found.size() > 1)
        return fail(node, Code::UnknownName,
                    Tr::tr("“%1” is in more than one list or sheet, and it is not clear which is meant.")
                        .arg(node.name),
                    node.span);
    // They are not keywords, as a design may give these names to things of its own.
    const bool isTrue = node.name.compare(u"true", Qt::CaseInsensitive) == 0;
    if (node.kind == Syntax::Kind::Name &&
        (isTrue || node.name.compare(u"false", Qt::CaseInsensitive) == 0)) {
        node = {.kind = Syntax::Kind::YesNo, .span = node.span, .number = isTrue ? 1 : 0};
        return yesNoType;
    }
    const bool isHinted = hint.kind == Type::Kind::Name || hint.kind == Type::Kind::Record;
    return fail(node, Code::UnknownName,
                isHinted ? Tr::tr("“%1” is not %2.").arg(node.name, describeType(m_design, hint))
                         : Tr::tr("Nothing is called “%1” here.").arg(node.name),
                node.span);
}

Type Resolver::comparison(Syntax& node)
{
    // What is quoted takes its type from the other side, so that side goes first.
    const bool isSwapped = node.operands[0].kind == Syntax::Kind::Quoted;
    Syntax& left = node.operands[isSwapped ? 1 : 0];
    Syntax& right = node.operands[isSwapped ? 0 : 1];

    Type type = resolve(left);
    if (left.refers.kind == Reference::Kind::Outcome && !left.isBroken && right.kind == Syntax::Kind::Quoted)
        checkOutcome(right);
    type = resolveAs(right, type.kind == Type::Kind::None ? Type{} : type);
    if (node.op > Syntax::Operator::NotEqual && (type == yesNoType || type == textType))
        report(node, Code::WrongType,
               Tr::tr("“%1” is %2, which can only be equal or not.")
                   .arg(sourceOf(left), describeType(m_design, type)),
               left.span);
    return yesNoType;
}

Type Resolver::conditional(Syntax& node, Type hint)
{
    resolveAs(node.operands[0], yesNoType);
    const Type type = resolve(node.operands[1], hint);
    node.type = node.operands[1].type;
    if (type.kind == Type::Kind::None)
        return resolve(node.operands[2], hint);
    resolveAs(node.operands[2], type);
    return type;
}

Type Resolver::refer(Syntax& node, Reference reference)
{
    node.refers = std::move(reference);
    node.type = node.refers.type;
    m_isSound = m_isSound && node.type.kind != Type::Kind::Unknown;
    return node.type;
}

void Resolver::checkOutcome(Syntax& tag)
{
    if (!tag.operands.empty() || !m_scope.hasOutcome(tag.name))
        report(tag, Code::UnknownName, Tr::tr("No row has the outcome %1.").arg(sourceOf(tag)), tag.span);
}

Type Resolver::report(Syntax& node, Code code, const QString& message, Span span)
{
    node.problems.append({message, span, code});
    m_isSound = false;
    return {};
}

Type Resolver::fail(Syntax& node, Code code, const QString& message, Span span)
{
    node.isBroken = true;
    return report(node, code, message, span);
}

} // namespace clockmaker
