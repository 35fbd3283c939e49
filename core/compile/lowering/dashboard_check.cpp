#include "core/base/tr.h"
#include "core/compile/lowering/passes.h"
#include "core/compile/role_scope.h"
#include "core/expression/text_template.h"

namespace clockmaker::lowering {
namespace {

void checkRoleSheet(Compilation& compilation, const DashboardPage& page, const RoleBinding& binding)
{
    const int table = compilation.findSheet(binding.name);
    if (table < 0 || binding.role != DashboardRole::Pairs)
        return;
    const int base = compilation.program().tables[table].of;
    if (base < 0 || base != tableInRole(compilation.symbols(), page, DashboardRole::Parties))
        compilation.report(Code::WrongType,
                           Tr::tr("“%1” is not a sheet of pairs of the parties.").arg(binding.name.text),
                           binding.name.text);
}

void checkRoleColumn(Compilation& compilation, const Name& name, const RoleScope& scope)
{
    const ValueSymbol* column = compilation.findOwnColumn(scope.parameters.first().type.index, name);
    if (column && !fits(column->type, scope.type))
        compilation.report(
            Code::WrongType,
            Tr::tr("“%1” is not %2.").arg(name.text, describeType(compilation.design(), scope.type)),
            name.text);
}

void checkRoleAction(Compilation& compilation, const RoleBinding& binding, const RoleScope& scope)
{
    compilation.find(compilation.design().actions, binding.name, Tr::tr("There is no action called “%1”."));
    const FlowSymbol* flow = flowInRole(compilation.result(), binding);
    const int table = scope.parameters.isEmpty() ? -1 : scope.parameters.first().type.index;
    if (flow && table >= 0 && flow->subjectTable != table)
        compilation.report(Code::WrongType,
                           Tr::tr("%1 does not run for one of %2.")
                               .arg(flow->title, compilation.symbols().tables.at(table).title),
                           binding.name.text);
}

void checkRoleWritings(ExpressionCompiler& expressions, const RoleBinding& binding, const RoleScope& scope)
{
    const ExpressionCompiler::Scope names(expressions);
    expressions.mode = {.mayAsk = false, .isRule = false};
    expressions.bindQueryParameters(scope.parameters, engine::Frame::FirstParameter);
    if (!binding.value.isEmpty())
        expressions.value(binding.value.text, scope.type);
    for (const TextPiece& piece : splitText(binding.text)) {
        if (piece.kind == TextPiece::Kind::Value)
            expressions.value(binding.text.text, {}, piece.span);
    }
}

} // namespace

void checkDashboard(Compilation& compilation, ExpressionCompiler& expressions)
{
    for (const DashboardPage& page : compilation.design().dashboard->pages) {
        compilation.place = {.item = page.id};
        compilation.findClock(page.clock);
        for (const RoleBinding& binding : page.roles) {
            const RoleScope scope = scopeOfRole(compilation.result(), page, binding);
            const RoleInfo info = roleInfo(binding.role);
            if (scope.lacksSheet) {
                compilation.report(Code::UnknownName, Tr::tr("The role “%1” needs the role “%2”.")
                                                          .arg(info.title, roleInfo(*info.readFor).title));
                continue;
            }
            const QString& name = binding.name.text;
            if (info.sort == RoleInfo::Sort::Sheet)
                checkRoleSheet(compilation, page, binding);
            else if (info.sort == RoleInfo::Sort::Column)
                checkRoleColumn(compilation, binding.name, scope);
            else if (info.sort == RoleInfo::Sort::Action)
                checkRoleAction(compilation, binding, scope);
            else if (info.sort == RoleInfo::Sort::Outcome && !compilation.symbols().outcomes.contains(name))
                compilation.report(Code::UnknownName, Tr::tr("No row has the outcome %1.").arg(name), name);
            checkRoleWritings(expressions, binding, scope);
        }
    }
}

} // namespace clockmaker::lowering
