#include "editor/kit/fields/forms/renaming.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/edits/parts.h"
#include "core/edits/rename.h"
#include "core/expression/spelling.h"
#include "editor/kit/fields/list_form.h"

namespace clockmaker {
namespace {

Failure adoptRenamed(Document& document, const Result<Design>& result, const QString& name)
{
    if (!result)
        return result.error();
    document.edit(Tr::tr("Rename to “%1”").arg(name), [&result](Design& design) { design = *result; });
    return std::nullopt;
}

PartSummary summaryOf(const Design& design, const Referent& part)
{
    const QList<PartSummary> parts = partsOf(design);
    const auto found = std::ranges::find(parts, part, &PartSummary::part);
    return found == parts.end() ? PartSummary{} : *found;
}

QList<FormCommand> memberCommands(ItemId owner, const Binding<QStringList>& names, qsizetype index,
                                  qsizetype fewest)
{
    QList<FormCommand> commands = movingCommands(index, names.get().size(), moveWithin(names));
    const auto remove = [=](QWidget* anchor) {
        const QString name = names.get().value(index);
        removeAndTell(names.document(), {.item = owner, .member = name}, name,
                      [&] { removal(names, index, Tr::tr("Remove")).run(anchor); });
    };
    if (names.get().size() > fewest)
        commands << FormCommand{Tr::tr("Remove"), remove, "delete"};
    return commands;
}

/// Several may be typed at once, with commas between them.
Failure addMembers(const Binding<QStringList>& names, const QString& typed)
{
    QStringList all = names.get();
    for (const QString& part : typed.split(u',')) {
        const QString name = part.simplified();
        if (name.contains(u'"'))
            return Error{Tr::tr("A name cannot have a quotation mark in it.")};
        if (all.contains(name, Qt::CaseInsensitive))
            return Error{Tr::tr("“%1” is there already.").arg(name)};
        if (!name.isEmpty())
            all << name;
    }
    names.set(all);
    return std::nullopt;
}

} // namespace

Failure renameIn(Document& document, const Referent& what, const QString& name)
{
    return adoptRenamed(document, renamed(*document.compiled(), what, name), name);
}

void addTitleFields(Form& form, const Referent& part)
{
    Document& document = form.document();
    Form line = form.row();
    line.stretched(3).checkedLine(
        Tr::tr("Title"), [&document, part] { return summaryOf(document.design(), part).title; },
        [&document, part](const QString& title) {
            return adoptRenamed(document, retitled(*document.compiled(), part, title), title);
        });
    line.stretched(2).checkedLine(
        Tr::tr("Name in rules"), [&document, part] { return summaryOf(document.design(), part).name; },
        [&document, part](const QString& name) {
            return adoptRenamed(document, renamedKeepingTitle(*document.compiled(), part, name), name);
        });
}

void addLocalNameField(Form& form, const QString& label, const Binding<Name>& name, const QString& usual)
{
    const auto commit = [named = name.called(label)](const QString& typed) -> Failure {
        Document& document = named.document();
        const QString given = typed.isEmpty() || isPlainName(typed) ? typed : nameFromWords(typed);
        const Referent local{.flow = named.scope().place.flow, .member = named.get().text};
        if (!given.isEmpty() && !local.member.isEmpty()) {
            // Where the rename is refused, the designer means another local: one that exists, or is declared.
            if (const Result<Design> result = renamed(*document.compiled(), local, given);
                result && named.readFrom(*result).text == given)
                return adoptRenamed(document, result, given);
        }
        named.set({given});
        return std::nullopt;
    };
    form.checkedLine(label, [name] { return name.get().text; }, commit, usual);
}

void removeAndTell(Document& document, const Referent& what, const QString& title,
                   const std::function<void()>& remove, const QList<ItemId>& mended)
{
    QList<Place> uses = usagesOf(*document.compiled(), what);
    uses.removeIf([&mended](const Place& place) { return mended.contains(place.item); });
    const QString places = describePlaces(document.design(), uses);
    remove();
    if (!uses.isEmpty())
        document.tell(Tr::tr("“%1” is still used in: %2. Undo brings it back.").arg(title, places));
}

void addMemberFields(Form& form, const QString& label, ItemId owner, const Binding<QStringList>& names,
                     qsizetype fewest)
{
    addEach(form, names, [=](Form& fields, qsizetype index) {
        Form line = fields.tight().row().bare().tight();
        const auto present = [names, index] { return names.get().value(index); };
        line.checkedLine(label, present, [=](const QString& name) {
            return renameIn(names.document(), {.item = owner, .member = present()}, name);
        });
        line.menu(Tr::tr("More"), [=] { return memberCommands(owner, names, index, fewest); });
    });
    form.bare().checkedLine(
        Tr::tr("Add to “%1”").arg(label), [] { return QString(); },
        [named = names.called(label)](const QString& typed) { return addMembers(named, typed); },
        Tr::tr("Type a name to add, then Enter"));
}

} // namespace clockmaker
