// The operands of the functions that read pending changes, tracks, maps and single dice.

#include "core/base/tr.h"
#include "core/expression/resolver.h"
#include "core/expression/way_filter.h"

#include <QScopedValueRollback>

namespace clockmaker {
namespace {

bool isTrack(const Design& design, int table)
{
    const Sheet* sheet = sheetAt(design, table);
    return sheet && sheet->ordered && sheet->kind == Sheet::Kind::Plain;
}

} // namespace

Type Resolver::storedOperand(Syntax& node)
{
    const Type type = resolve(node);
    const Reference::Kind kind = node.refers.kind;
    if (type.kind == Type::Kind::Unknown || (node.refers.variable && kind != Reference::Kind::Local))
        return type;
    return fail(
        node, Code::WrongType,
        Tr::tr("“%1” is not a variable or a column, so no change to it can be pending.").arg(sourceOf(node)),
        node.span);
}

Type Resolver::trackedOperand(Syntax& node)
{
    const Type type = resolveAs(node, anyRecordType);
    if (type.kind == Type::Kind::Unknown ||
        (type.kind == Type::Kind::Record && isTrack(m_design, type.index)))
        return type;
    return fail(
        node, Code::WrongType,
        Tr::tr("“%1” has no place, as it is not on a sheet that is kept in order.").arg(sourceOf(node)),
        node.span);
}

Type Resolver::trackOperand(Syntax& node)
{
    const int table = node.kind == Syntax::Kind::Name ? tableNamed(m_design, node.name) : -1;
    node.refers = {.kind = Reference::Kind::Table, .index = table, .part = sheetAt(m_design, table)};
    if (isTrack(m_design, table))
        return recordType(table);
    return fail(node, Code::UnknownName,
                Tr::tr("“%1” is not a sheet that is kept in order.").arg(sourceOf(node)), node.span);
}

Type Resolver::linksOperand(Syntax& node)
{
    const bool isName = node.kind == Syntax::Kind::Name || node.kind == Syntax::Kind::Records;
    const int table = isName ? tableNamed(m_design, node.name) : -1;
    const Sheet* links = sheetAt(m_design, table);
    const int spaces = pairBaseOf(m_design, table);
    if (spaces < 0 || links->kind != Sheet::Kind::Links) {
        node.refers = {.kind = Reference::Kind::Table};
        return fail(
            node, Code::UnknownName,
            Tr::tr("There is no sheet of links called “%1”.").arg(isName ? node.name : sourceOf(node)),
            isName ? node.nameSpan : node.span);
    }
    const QScopedValueRollback inside(m_scope,
                                      m_scope.withRecord(spaceOnWay, links->of, Local::Role::Candidate));
    records(node);
    if (const Syntax* mixed = wayFilterOf(node).mixed)
        fail(node, Code::WrongType,
             Tr::tr("“%1” tests both a link and a space. Test each by itself, and join the tests with “and”.")
                 .arg(sourceOf(*mixed)),
             mixed->span);
    return recordType(spaces);
}

bool Resolver::diceOperand(Syntax& node)
{
    resolve(node);
    const FlowNames* flow = m_scope.flowNames();
    const bool isOwnValue =
        node.refers.kind == Reference::Kind::Global ||
        (node.refers.kind == Reference::Kind::Local && node.refers.local->role == Local::Role::FlowValue);
    return node.kind == Syntax::Kind::Dice || (isOwnValue && flow && flow->namesRoll(node.name));
}

} // namespace clockmaker
