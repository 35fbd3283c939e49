#include "core/compile/role_scope.h"

#include "core/expression/design_names.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

Type typeInRole(const CompiledDesign& compiled, const DashboardPage& page, const RoleInfo& info)
{
    if (info.sort == RoleInfo::Sort::Words || info.sort == RoleInfo::Sort::Action)
        return yesNoType;
    if (info.recordOf)
        return recordType(tableInRole(compiled.symbols, page, info.recordOf));
    return info.kind ? resolvedType(compiled.design, {*info.kind}) : Type{};
}

} // namespace

int tableInRole(const Symbols& symbols, const DashboardPage& page, std::optional<DashboardRole> role)
{
    const RoleBinding* binding = role ? bindingOf(page, *role) : nullptr;
    return binding ? indexOfName(symbols.tables, binding->name.text) : -1;
}

const FlowSymbol* flowInRole(const CompiledDesign& compiled, const RoleBinding& binding)
{
    const Action* action = findByName(compiled.design.actions, binding.name.text);
    return action ? findByName(compiled.symbols.flows, action->flow.text) : nullptr;
}

RoleScope scopeOfRole(const CompiledDesign& compiled, const DashboardPage& page, const RoleBinding& binding)
{
    const RoleInfo info = roleInfo(binding.role);
    const Type record = recordType(tableInRole(compiled.symbols, page, info.readFor));
    RoleScope scope{.type = typeInRole(compiled, page, info), .lacksSheet = info.readFor && record.index < 0};
    if (record.index < 0)
        return scope;
    scope.parameters.append({"it", record});
    if (info.readsTwo)
        scope.parameters.append({"other", record});
    const FlowSymbol* flow = info.sort == RoleInfo::Sort::Action ? flowInRole(compiled, binding) : nullptr;
    if (flow && flow->parameters.size() == 1 && flow->parameters.first().type.kind == Type::Kind::Record)
        scope.parameters.append({"other", flow->parameters.first().type});
    return scope;
}

} // namespace clockmaker
