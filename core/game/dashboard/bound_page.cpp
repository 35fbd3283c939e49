#include "core/game/dashboard/bound_page.h"

#include "core/expression/text_template.h"
#include "core/model/lookup.h"

namespace clockmaker::campaign {

BoundPage::BoundPage(std::shared_ptr<const CompiledDesign> compiled, DashboardPage page)
    : m_compiled(std::move(compiled)), m_page(std::move(page)),
      m_clock(std::max(0, indexOfName(m_compiled->symbols.clocks, m_page.clock.text)))
{
    m_whollyBound = m_page.clock.isEmpty() || m_compiled->symbols.clocks[m_clock].name == m_page.clock.text;
    for (const RoleBinding& binding : std::as_const(m_page.roles)) {
        if (const std::optional<BoundRole> bound = bind(binding))
            m_roles[binding.role] << *bound;
        else
            m_whollyBound = false;
    }
}

const QList<BoundRole>& BoundPage::all(Role role) const
{
    static const QList<BoundRole> unbound;
    const auto found = m_roles.find(role);
    return found == m_roles.end() ? unbound : *found;
}

const BoundRole* BoundPage::find(Role role) const
{
    const QList<BoundRole>& bound = all(role);
    return bound.isEmpty() ? nullptr : &bound.first();
}

QStringList BoundPage::lacking(DashboardPanel::Kind kind) const
{
    QStringList titles;
    for (const Role role : panelInfo(kind).needs) {
        if (!find(role))
            titles << roleInfo(role).title;
    }
    return titles;
}

std::optional<BoundRole> BoundPage::bind(const RoleBinding& binding) const
{
    const RoleScope scope = scopeOfRole(*m_compiled, m_page, binding);
    BoundRole bound{.written = binding,
                    .table = scope.parameters.isEmpty() ? -1 : scope.parameters.first().type.index,
                    .arguments = scope.parameters.size()};
    if (scope.lacksSheet || !bindName(bound, scope.type))
        return {};
    if (!binding.label.isEmpty())
        bound.label = binding.label;
    const RoleInfo info = roleInfo(binding.role);
    if (!binding.value.isEmpty() || (info.kind && info.sort != RoleInfo::Sort::Column)) {
        // An action's condition is a rule of the game, like the one that the action has itself.
        const Audience audience = info.sort == RoleInfo::Sort::Action ? Audience::Rules : Audience::Player;
        const auto value = compileQuery(*m_compiled, binding.value, scope.parameters, scope.type, audience);
        if (!value)
            return {};
        bound.value = *value;
    }
    for (const TextPiece& piece : splitText(binding.text)) {
        bound.text.append({piece.text});
        if (piece.kind != TextPiece::Kind::Value)
            continue;
        const auto value = compileQuery(*m_compiled, {piece.text}, scope.parameters, {}, Audience::Player);
        if (!value)
            return {};
        bound.text.last().value = *value;
    }
    return bound;
}

bool BoundPage::bindName(BoundRole& bound, Type type) const
{
    const Symbols& symbols = m_compiled->symbols;
    const QString& name = bound.written.name.text;
    switch (roleInfo(bound.written.role).sort) {
    case RoleInfo::Sort::Sheet: {
        bound.table = indexOfName(symbols.tables, name);
        if (bound.table < 0)
            return false;
        bound.label = symbols.tables[bound.table].title;
        const int base = m_compiled->program.tables[bound.table].of;
        return bound.written.role != Role::Pairs ||
               (base >= 0 && base == tableInRole(symbols, m_page, Role::Parties));
    }
    case RoleInfo::Sort::Column:
        bound.column = findByName(symbols.tables[bound.table].columns, name);
        bound.label = bound.column ? bound.column->title : QString();
        return bound.column && bound.column->type == type;
    case RoleInfo::Sort::Action:
        bound.action = findByName(m_compiled->design.actions, name);
        bound.flow = flowInRole(*m_compiled, bound.written);
        bound.label = bound.action ? displayName(*bound.action) : QString();
        return bound.flow && (bound.table < 0 || bound.flow->subjectTable == bound.table);
    case RoleInfo::Sort::Outcome: return symbols.outcomes.contains(name);
    default: return true;
    }
}

std::shared_ptr<const BoundPage> PageBinder::boundTo(const std::shared_ptr<const CompiledDesign>& compiled)
{
    std::shared_ptr<const BoundPage>& bound = m_bound[compiled.get()];
    if (bound)
        return bound;
    bound = std::make_shared<const BoundPage>(compiled, m_page);
    const DashboardPage* own = findById(compiled->design.dashboard->pages, m_page.id);
    if (own && !bound->isWhollyBound())
        bound = std::make_shared<const BoundPage>(compiled, *own);
    return bound;
}

} // namespace clockmaker::campaign
