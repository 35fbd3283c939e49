#include "app/commands/design_options.h"

#include "core/base/tr.h"
#include "core/compile/compiler.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

/// In the order in which a name is looked for.
QList<Variable*> assignableValues(Design& design, FlowId flowId)
{
    QList<Variable*> values;
    const auto add = [&values](QList<Variable>& list) {
        for (Variable& variable : list)
            values << &variable;
    };
    if (Flow* flow = findById(design.flows, flowId))
        add(flow->parameters);
    add(design.settings);
    add(design.variables);
    return values;
}

Failure checkRange(const Variable& variable)
{
    bool isNumber = false;
    const std::int64_t number = variable.value.text.toLongLong(&isNumber);
    if (!isNumber || variable.type.kind != ValueType::Kind::Number)
        return {};
    if (variable.least && number < *variable.least)
        return Error{Tr::tr("The least that it can be is %1.").arg(*variable.least)};
    if (variable.most && number > *variable.most)
        return Error{Tr::tr("The most that it can be is %1.").arg(*variable.most)};
    return {};
}

Failure assign(Design& design, FlowId flow, const QString& assignment)
{
    const qsizetype sign = assignment.indexOf(u'=');
    if (sign < 0)
        return Error{Tr::tr("Write it as NAME=VALUE.")};
    const QString name = assignment.left(sign).trimmed();
    const QList<Problem> before = compile(design, Detail::Outcomes)->problems;
    QStringList names;
    for (Variable* variable : assignableValues(design, flow)) {
        names << variable->name;
        if (variable->name != name)
            continue;
        variable->value = {assignment.mid(sign + 1).trimmed()};
        if (Failure failure = checkRange(*variable))
            return failure;
        const auto compiled = compile(design, Detail::Outcomes);
        for (const Problem& problem : compiled->problems) {
            if (problem.severity == Problem::Severity::Error && !before.contains(problem))
                return Error{problem.message};
        }
        return {};
    }
    if (names.isEmpty())
        return Error{Tr::tr("There is no parameter, setting or variable to set.")};
    return Error{Tr::tr("There is no parameter, setting or variable “%1”. There are: %2.")
                     .arg(name, names.join(", "))};
}

} // namespace

Result<FlowId> chosenFlow(const Invocation& call, const Design& design)
{
    if (!call.has("flow"))
        return FlowId{};
    if (const Flow* flow = findByName(design.flows, call.value("flow")))
        return flow->id;
    QStringList names;
    for (const Flow& flow : design.flows)
        names << flow.name;
    return Error{
        Tr::tr("There is no flow “%1”. The flows are: %2.").arg(call.value("flow"), names.join(", ")),
        call.operand()};
}

Failure applyAssignments(const Invocation& call, Design& design, FlowId flow)
{
    for (const QString& assignment : call.values("set")) {
        if (Failure failure = applyAssignment(call, design, flow, assignment))
            return failure;
    }
    return {};
}

Failure applyAssignment(const Invocation& call, Design& design, FlowId flow, const QString& assignment)
{
    if (const Failure failure = assign(design, flow, assignment))
        return Error{"--set " + assignment + ": " + failure->message, call.operand()};
    return {};
}

} // namespace clockmaker
