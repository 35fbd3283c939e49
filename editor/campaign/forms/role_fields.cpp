#include "editor/campaign/forms/role_fields.h"

#include "core/base/tr.h"
#include "core/compile/compiled_design.h"
#include "core/model/dashboard_roles.h"
#include "editor/kit/fields/field_remark.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker::campaign {
namespace {

using Sort = RoleInfo::Sort;
using NamedParts = QList<std::pair<QString, QString>>;

/// The bindings of one role, which stay together where the first of them stands.
Binding<QList<RoleBinding>> bindingsOfRole(const Binding<DashboardPage>& page, DashboardRole role)
{
    const auto isOther = [role](const RoleBinding& binding) { return binding.role != role; };
    return page.part<QList<RoleBinding>>(
        QString::number(static_cast<int>(role)),
        [isOther](DashboardPage whole) {
            whole.roles.removeIf(isOther);
            return whole.roles;
        },
        [isOther](DashboardPage& whole, const QList<RoleBinding>& bindings) {
            const qsizetype first = std::ranges::find_if_not(whole.roles, isOther) - whole.roles.begin();
            whole.roles.removeIf(std::not_fn(isOther));
            whole.roles = whole.roles.first(first) + bindings + whole.roles.sliced(first);
        });
}

/// The only binding of a role. It is removed when it is empty.
Binding<RoleBinding> soleBindingOf(const Binding<QList<RoleBinding>>& bindings, DashboardRole role)
{
    return bindings.part<RoleBinding>(
        {}, [role](const QList<RoleBinding>& all) { return all.value(0, {role}); },
        [](QList<RoleBinding>& all, const RoleBinding& binding) {
            all = binding.name.isEmpty() && binding.value.isEmpty() ? QList<RoleBinding>{} : QList{binding};
        });
}

const Sheet* sheetInRole(const Binding<DashboardPage>& page, std::optional<DashboardRole> role)
{
    const DashboardPage whole = page.get();
    const RoleBinding* binding = role ? bindingOf(whole, *role) : nullptr;
    return binding ? findByName(page.design().sheets, binding->name.text) : nullptr;
}

NamedParts candidatesFor(const Binding<DashboardPage>& page, DashboardRole role)
{
    const RoleInfo info = roleInfo(role);
    const Design& design = page.design();
    const Sheet* sheet = sheetInRole(page, info.readFor);
    const Sheet* target = sheetInRole(page, info.recordOf);
    NamedParts parts;
    const auto offer = [&parts](const auto& all, const auto& suits) {
        for (const auto& part : all) {
            if (suits(part))
                parts.append({part.name, displayName(part)});
        }
    };
    if (info.sort == Sort::Sheet) {
        offer(design.sheets, [role](const Sheet& each) {
            return (each.kind != Sheet::Kind::Plain) == (role == DashboardRole::Pairs);
        });
    } else if (info.sort == Sort::Column && sheet) {
        offer(sheet->columns, [&](const Variable& column) {
            return column.type.kind == info.kind && (!target || column.type.of.text == target->name);
        });
    } else if (info.sort == Sort::Action) {
        offer(design.actions, [&](const Action& action) {
            const Flow* flow = findByName(design.flows, action.flow.text);
            return flow && (!sheet || flow->subject.sheet.text == sheet->name);
        });
    } else if (info.sort == Sort::Outcome) {
        for (const auto compiled = page.document().compiled();
             const QString& tag : compiled->symbols.outcomes)
            parts.append({tag, humanised(tag)});
    }
    return parts;
}

QList<std::pair<RoleBinding::Mark, QString>> markTitles()
{
    using enum RoleBinding::Mark;
    return {{None, Tr::tr("No mark")},   {Swords, Tr::tr("Crossed swords")},
            {Up, Tr::tr("Arrow up")},    {Down, Tr::tr("Arrow down")},
            {Ban, Tr::tr("Ban")},        {Equal, Tr::tr("Equal sign")},
            {Link, Tr::tr("Link")},      {Person, Tr::tr("Person")},
            {Flag, Tr::tr("Flag")},      {Tick, Tr::tr("Tick")},
            {Warning, Tr::tr("Warning")}};
}

/// The fields look for problems at their sheet, whose columns they offer. The compiler reports them at the
/// page.
void addRoleTrouble(Form& form, ItemId page, const Binding<RoleBinding>& binding)
{
    auto* remark = new FieldRemark(nullptr);
    form.add(remark);
    follow(form.document(), remark, [remark, page, binding] {
        const RoleBinding written = binding.get();
        QString message;
        for (const QString& source : {written.name.text, written.value.text, written.text.text}) {
            if (const auto problem =
                    source.isEmpty() ? std::nullopt : problemWith(binding.document(), {.item = page}, source))
                message = problem->message;
        }
        remark->showTrouble(message);
    });
}

void addBindingFields(Form& form, const Binding<DashboardPage>& page, DashboardRole role,
                      const Binding<RoleBinding>& unscoped)
{
    const RoleInfo info = roleInfo(role);
    const Sheet* sheet = sheetInRole(page, info.readFor);
    const Binding<RoleBinding> binding = unscoped.within({.place = {.item = sheet ? sheet->id : ItemId{}}});
    const auto addName = [&](const QString& label) {
        addNamePicker(form, label, binding[&RoleBinding::name], Tr::tr("None"),
                      [page, role] { return candidatesFor(page, role); });
    };
    if (info.sort == Sort::Sheet || info.sort == Sort::Column)
        addName(info.title);
    else if (info.sort == Sort::Action || info.sort == Sort::Outcome)
        addName(info.sort == Sort::Action ? Tr::tr("Action") : Tr::tr("Outcome"));
    if (info.sort == Sort::Action || info.sort == Sort::Entry)
        form.line(Tr::tr("Label"), binding[&RoleBinding::label]);
    if (info.sort == Sort::Words || role == DashboardRole::StageName)
        form.text(info.sort == Sort::Words ? Tr::tr("Words") : Tr::tr("Heading of a group that begins here"),
                  binding[&RoleBinding::text]);
    if (info.sort == Sort::Value || (info.sort == Sort::Entry && info.kind))
        form.value(info.repeats() ? Tr::tr("Value") : info.title, binding[&RoleBinding::value],
                   {.placeholder = info.readsTwo ? Tr::tr("The two are “it” and “other”") : Tr::tr("None")});
    if (info.sort == Sort::Words || info.sort == Sort::Action)
        form.value(Tr::tr("Only when"), binding[&RoleBinding::value], {.placeholder = Tr::tr("Always")});
    if (info.sort == Sort::Outcome || (info.sort == Sort::Words && info.readFor))
        form.choice(Tr::tr("Mark"), binding[&RoleBinding::mark], markTitles());
    if (role == DashboardRole::Threshold && sheet) {
        form.line(Tr::tr("Its short name"), binding[&RoleBinding::label]);
        form.text(Tr::tr("A line that explains it"), binding[&RoleBinding::text]);
    }
    addRoleTrouble(form, page.get().id, binding);
}

QString summaryOfBinding(const RoleBinding& binding)
{
    for (const QString& words :
         {binding.label, humanised(binding.name.text), binding.text.text, binding.value.text}) {
        if (!words.isEmpty())
            return words;
    }
    return Tr::tr("Not filled in");
}

} // namespace

void addNamePicker(Form& form, const QString& label, const Binding<Name>& name, const QString& whenEmpty,
                   const std::function<NamedParts()>& parts)
{
    const auto present = [name, whenEmpty] {
        return name.get().isEmpty() ? whenEmpty : humanised(name.get().text);
    };
    form.picker(label, present, [named = name.called(label), whenEmpty, parts] {
        PickerOptions options;
        for (const auto& part : NamedParts{{{}, whenEmpty}} + parts())
            options.existing.append({part.second,
                                     [named, part] { named.set({part.first}); },
                                     {},
                                     part.first == named.get().text});
        return options;
    });
}

void addRoleFields(Form& form, const Binding<DashboardPage>& page, DashboardRole role)
{
    const RoleInfo info = roleInfo(role);
    const Binding<QList<RoleBinding>> bindings = bindingsOfRole(page, role);
    if (!info.repeats()) {
        addBindingFields(form, page, role, soleBindingOf(bindings, role));
        return;
    }
    form.heading(info.title, {addition(bindings, Tr::tr("Add"), RoleBinding{role})});
    addCards<RoleBinding>(form, bindings,
                          {.summary = summaryOfBinding,
                           .build = [page, role](Form& fields, const Binding<RoleBinding>& binding) {
                               addBindingFields(fields, page, role, binding);
                           }});
}

} // namespace clockmaker::campaign
