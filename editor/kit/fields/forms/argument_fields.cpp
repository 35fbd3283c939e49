#include "editor/kit/fields/forms/argument_fields.h"

#include "core/base/tr.h"
#include "core/edits/flow_calls.h"

namespace clockmaker {
namespace {

/// The value given to one name. Emptying it takes the argument away.
Binding<Expression> argumentFor(const Binding<QList<Argument>>& arguments, const Name& name)
{
    return arguments.part<Expression>(
        name.text,
        [name](const QList<Argument>& list) {
            const auto found = std::ranges::find(list, name, &Argument::name);
            return found == list.end() ? Expression{} : found->value;
        },
        [name](QList<Argument>& list, const Expression& value) {
            const auto found = std::ranges::find(list, name, &Argument::name);
            if (found != list.end())
                found->value = value;
            else
                list << Argument{name, value};
            list.removeIf([](const Argument& each) { return each.value.isEmpty(); });
        });
}

/// A field for each of `wanted`, and for any other argument that is there, so that it can be cleared.
void addArguments(Form& form, const Binding<QList<Argument>>& arguments,
                  const std::function<QList<Variable>()>& wanted)
{
    const auto names = [arguments, wanted] {
        QStringList all;
        for (const Variable& each : wanted())
            all << each.name;
        for (const Argument& given : arguments.get())
            all << given.name.text;
        all.removeDuplicates();
        return all;
    };
    form.section([names] { return names().join(u' '); },
                 [=](Form& fields) {
                     const QList<Variable> known = wanted();
                     for (const QString& name : names()) {
                         const Binding<Expression> value = argumentFor(arguments, {name});
                         if (const Variable* each = findByName(known, name))
                             fields.value(displayName(*each), value,
                                          typedUse([type = each->type] { return type; },
                                                   literalLabel(value.design(), each->type, each->value)));
                         else
                             fields.value(Tr::tr("%1 (not wanted: clear it)").arg(name), value);
                     }
                 });
}

/// The record that is being gone through where a flow is run: that of the effect, or of the innermost loop.
Subject repeatedRecord(const Binding<RunFlow>& run)
{
    const Scope& scope = run.scope();
    if (!scope.each.isEmpty())
        return {scope.each, {}};
    const NameScope loops = namesAt(run.design(), {{scope.place.flow, scope.place.step}});
    if (loops.added().isEmpty())
        return {};
    const Local& record = *loops.added().last();
    return {record.table, record.name == recordName({}) ? Name() : Name{record.name}};
}

PickerOptions calleeOptions(const Binding<RunFlow>& run)
{
    const auto choose = [run](const QString& description, const std::function<Name(Design&)>& flow) {
        run.edit(description, [&](Design& design, RunFlow& edited) {
            edited.flow = flow(design);
            if (edited.subject.isEmpty() && runsFor(design, edited.flow, run.scope().each))
                edited.subject = {recordName({})};
        });
    };
    PickerOptions options;
    for (const Flow& flow : run.design().flows) {
        const Name name{flow.name};
        const auto existing = [=] {
            choose(Tr::tr("Change the flow to run"), [&name](Design&) { return name; });
        };
        options.existing << PickerOption{displayName(flow), existing, {}, name == run.get().flow, flow.name};
    }
    options.creators << Creator{
        Tr::tr("New flow"), [choose, subject = repeatedRecord(run)](const QString& title) {
            choose(Tr::tr("New flow"), [&](Design& design) { return addFlowFor(design, title, subject); });
        }};
    return options;
}

} // namespace

void addRunFields(Form& form, const Binding<RunFlow>& run, const QString& usualSubject)
{
    const auto present = [run] {
        const Name name = run.get().flow;
        if (const Flow* flow = findByName(run.design().flows, name.text))
            return displayName(*flow);
        return name.isEmpty() ? QString() : Tr::tr("%1 (missing)").arg(name.text);
    };
    form.picker(Tr::tr("Flow to run"), present, [run] { return calleeOptions(run); });
    addRunDetails(form, run, usualSubject);
}

void addRunDetails(Form& form, const Binding<RunFlow>& run, const QString& usualSubject)
{
    const auto callee = [run] {
        const Flow* flow = findByName(run.design().flows, run.get().flow.text);
        return flow ? *flow : Flow{};
    };
    form.onceUsed([run, callee] { return !callee().subject.sheet.isEmpty() || !run.get().subject.isEmpty(); },
                  [=](Form& field) {
                      const auto type = [callee] {
                          return ValueType{ValueType::Kind::OneOf, callee().subject.sheet};
                      };
                      field.value(Tr::tr("For"), run[&RunFlow::subject], typedUse(type, usualSubject));
                  });
    addArguments(form, run[&RunFlow::arguments], [callee] { return callee().parameters; });
}

void addNewCellFields(Form& form, const Binding<QList<Argument>>& cells, const Binding<Name>& sheet)
{
    addArguments(form, cells, [cells, sheet] {
        QList<Variable> columns = columnsOf(sheet.design(), sheet.get());
        // The effect has a field of its own for the name, but it can also be given as a value.
        const Variable name{{.name = "name", .title = Tr::tr("Its name in the sheet")},
                            {ValueType::Kind::Text, {}}};
        if (std::ranges::count(cells.get(), Name{name.name}, &Argument::name) > 0)
            columns << name;
        return columns;
    });
}

} // namespace clockmaker
