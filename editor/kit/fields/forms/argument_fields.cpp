#include "editor/kit/fields/forms/argument_fields.h"

#include "core/base/tr.h"
#include "editor/kit/fields/forms/name_fields.h"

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

} // namespace

void addRunFields(Form& form, const Binding<RunFlow>& run, const QString& usualSubject)
{
    const auto callee = [run] {
        const Flow* flow = findByName(run.design().flows, run.get().flow.text);
        return flow ? *flow : Flow{};
    };
    addNameField(form, Tr::tr("Flow to run"), run[&RunFlow::flow], NamedPartKind::Flow);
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
    addArguments(form, cells, [sheet] {
        Variable name{{.name = "name", .title = Tr::tr("Its name in the sheet")}};
        name.type.kind = ValueType::Kind::Text;
        return QList{name} + columnsOf(sheet.design(), sheet.get());
    });
}

} // namespace clockmaker
