#pragma once

#include "core/compile/query.h"
#include "core/model/dashboard_roles.h"

namespace clockmaker {

/// The index of the table that a page gives a sheet's role to, or -1.
int tableInRole(const Symbols& symbols, const DashboardPage& page, std::optional<DashboardRole> role);

/// The flow that a binding's action starts, or null.
const FlowSymbol* flowInRole(const CompiledDesign& compiled, const RoleBinding& binding);

/// What the value and the text of a binding can read, and what its value or column must be.
struct RoleScope {
    QList<QueryParameter> parameters;
    Type type;
    bool lacksSheet = false; ///< It is read for a sheet that the page has not named.
};

RoleScope scopeOfRole(const CompiledDesign& compiled, const DashboardPage& page, const RoleBinding& binding);

} // namespace clockmaker
