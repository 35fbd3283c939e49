#include "core/game/dashboard/page_values.h"

#include "core/compile/pending_values.h"
#include "core/engine/tables.h"
#include "core/game/offers.h"

#include <array>

namespace clockmaker::campaign {

PageValues::PageValues(std::shared_ptr<const BoundPage> page, game::Position position)
    : m_page(std::move(page)), m_position(std::move(position))
{}

Value PageValues::turn() const
{
    return m_position.state().turns[m_page->clock()];
}

QList<Value> PageValues::records(Role sheet) const
{
    const BoundRole* bound = m_page->find(sheet);
    return bound ? m_position.records(bound->table) : QList<Value>{};
}

QList<Value> PageValues::recordsOf(Value owner, Role column) const
{
    QList<Value> found = records(column);
    found.removeIf([&](Value record) { return value(column, record) != owner; });
    return found;
}

QString PageValues::name(Role sheet, Value record) const
{
    const BoundRole* bound = m_page->find(sheet);
    const bool exists = bound && record >= 0 && record < m_position.cells(bound->table).size();
    return exists ? m_position.recordName(bound->table, record) : QString();
}

Value PageValues::pair(Value first, Value second) const
{
    const BoundRole* pairs = m_page->find(Role::Pairs);
    return pairs ? engine::pairRecord(m_position.layout(pairs->table), first, second) : none;
}

QString PageValues::label(Role role) const
{
    const BoundRole* bound = m_page->find(role);
    return bound ? bound->label : QString();
}

Value PageValues::value(const BoundRole& role, Value record, Value other) const
{
    // A record of a later turn may not exist yet.
    if (role.table >= 0 && (record < 0 || record >= m_position.cells(role.table).size()))
        return none;
    if (!role.column)
        return role.value ? evaluate(*role.value, role.arguments, record, other).value_or(none) : none;
    if (m_position.hides(*role.column, role.table, record))
        return none;
    return m_position.valueOf(*role.column, role.table, record);
}

Value PageValues::value(Role role, Value record, Value other) const
{
    const BoundRole* bound = m_page->find(role);
    return bound ? value(*bound, record, other) : none;
}

Value PageValues::coming(Role column, Value record) const
{
    const Value present = value(column, record);
    const BoundRole* bound = m_page->find(column);
    if (present == none || !bound->column)
        return present;
    return comingValue(*m_position.compiled, m_position.state(), *bound->column, bound->table, record)
        .value_or(present);
}

Value PageValues::number(Role role, Value record, Value other) const
{
    const Value result = value(role, record, other);
    return result == none ? 0 : result;
}

QString PageValues::shown(Role role, Value record) const
{
    const Value result = value(role, record);
    if (result == none)
        return {};
    const BoundRole* bound = m_page->find(role);
    return bound->column ? m_position.display(bound->column->type, result) : display(*bound->value, result);
}

bool PageValues::offers(const BoundRole& role, Value record, Value other) const
{
    if (role.action) {
        if (!m_allowed.contains(role.action))
            m_allowed.insert(role.action, isActionAllowed(m_position, indexOfId(m_position.design().actions,
                                                                                role.action->id)));
        if (!m_allowed.value(role.action))
            return false;
    }
    return !role.value || value(role, record, other) == 1;
}

QList<Value> PageValues::targets(const BoundRole& action, Value record) const
{
    if (action.arguments < 2)
        return {};
    QList<Value> found = possibleValues(m_position.words(), action.flow->parameters.first().type);
    found.removeIf([&](Value target) { return !offers(action, record, target); });
    return found;
}

QString PageValues::text(const BoundRole& role, Value record) const
{
    QString filled;
    for (const BoundRole::Piece& piece : role.text) {
        if (!piece.value)
            filled += piece.words;
        else if (const std::optional<Value> shown = evaluate(*piece.value, role.arguments, record, none))
            filled += display(*piece.value, *shown);
        else
            filled += u'?';
    }
    return filled;
}

PageValues::Words PageValues::words(Role role, Value record) const
{
    for (const BoundRole& bound : m_page->all(role)) {
        if (offers(bound, record))
            return {text(bound, record), bound.written.mark};
    }
    return {};
}

game::Start PageValues::start(const BoundRole& action, Value record, Value target) const
{
    game::Start operation{.flow = action.flow->id, .subject = record, .action = action.action->id};
    if (target != none) {
        const ValueSymbol& parameter = action.flow->parameters.first();
        operation.parameters.append({parameter.name, literalOf(m_position.words(), parameter.type, target)});
    }
    return operation;
}

game::SetTo PageValues::change(Role column, Value record, const QString& literal) const
{
    const BoundRole* bound = m_page->find(column);
    return {bound->column->id, {literal}, m_position.symbols().tables[bound->table].id, record};
}

std::optional<Value> PageValues::evaluate(const CompiledQuery& query, qsizetype arguments, Value record,
                                          Value other) const
{
    const std::array given{record, other};
    return m_position.machine.evaluate(query.query, std::span(given).first(arguments));
}

QString PageValues::display(const CompiledQuery& query, Value result) const
{
    const bool isOwnText = query.type.kind == Type::Kind::Text && result < 0 && result != none;
    return isOwnText ? query.texts.value(-1 - result) : m_position.display(query.type, result);
}

} // namespace clockmaker::campaign
