#include "core/base/tr.h"
#include "core/edits/known_values.h"
#include "core/edits/lookup_axes.h"
#include "core/formats/import/pasting/cell_block.h"
#include "editor/design/data/lookup_grid.h"
#include "editor/design/data/pages.h"

namespace clockmaker {
namespace {

/// Yes or no, and each list, sheet and deck.
QList<ValueType> kindsWithNames(const Design& design)
{
    QList<ValueType> kinds{{ValueType::Kind::YesNo, {}}};
    for (const NameList& list : design.lists)
        kinds << ValueType{ValueType::Kind::OneOf, {list.name}};
    for (const Sheet& sheet : design.sheets) {
        if (sheet.kind == Sheet::Kind::Plain)
            kinds << ValueType{ValueType::Kind::OneOf, {sheet.name}};
    }
    for (const Deck& deck : design.decks)
        kinds << ValueType{ValueType::Kind::OneOf, {deck.name}};
    return kinds;
}

QString axisKindLabel(const Design& design, const ValueType& kind)
{
    return kind.kind == ValueType::Kind::Number ? Tr::tr("Ranges of numbers") : typeLabel(design, kind);
}

QString axisLabel(const Binding<LookupTable>& lookup, LookupAxis axis)
{
    const QList<Literal> headings = headingsOf(lookup.get(), axis);
    if (const std::optional<ValueType> kind = axisKind(lookup.design(), headings))
        return axisKindLabel(lookup.design(), *kind);
    return axis == LookupAxis::Columns && headings.isEmpty() ? Tr::tr("Nothing: one column")
                                                             : Tr::tr("Nothing yet");
}

PickerOptions axisOptions(const Binding<LookupTable>& lookup, LookupAxis axis)
{
    const Design& design = lookup.design();
    const QString description = Tr::tr("Change the headings");
    const QString present = axisLabel(lookup, axis);
    PickerOptions options;
    const auto offer = [&](const QString& title, const QStringList& headings, bool keepsItsOwn) {
        const auto choose = [=] {
            if (title != present || !keepsItsOwn)
                lookup.edit(description,
                            [&](Design&, LookupTable& edited) { setHeadings(edited, axis, headings); });
        };
        options.existing << PickerOption{title, choose, {}, title == present};
    };
    if (axis == LookupAxis::Columns)
        offer(Tr::tr("Nothing: one column"), {}, true);
    for (const ValueType& kind : QList<ValueType>{ValueType{}} + kindsWithNames(design)) {
        if (const QStringList headings = usualHeadings(design, kind); !headings.isEmpty())
            offer(axisKindLabel(design, kind), headings, kind.kind == ValueType::Kind::Number);
    }
    const auto create = [=](const QString& words) {
        QStringList names;
        for (const QString& name : words.split(u','))
            names << nameInCell(name);
        names.removeAll(QString());
        lookup.edit(description, [&](Design& edited, LookupTable& chart) {
            setHeadings(chart, axis, names);
            if (needsList(edited, headingsOf(chart, axis)))
                listHeadings(edited, chart, axis);
        });
    };
    options.creators << Creator{Tr::tr("New headings, with commas between them"), create,
                                [](const QString& words) { return words.contains(u','); }};
    return options;
}

void addAxisFields(Form& form, const Binding<LookupTable>& lookup, LookupAxis axis)
{
    const bool isRows = axis == LookupAxis::Rows;
    form.picker(
        isRows ? Tr::tr("Rows go by") : Tr::tr("Columns go by"), [=] { return axisLabel(lookup, axis); },
        [=] { return axisOptions(lookup, axis); });
    form.when([=] { return isRows || !lookup.get().columns.isEmpty(); },
              [=](Form& field) {
                  field.line(isRows ? Tr::tr("Title of the rows") : Tr::tr("Title of the columns"),
                             lookup[isRows ? &LookupTable::rowTitle : &LookupTable::columnTitle]);
              });
}

void addCellKindField(Form& form, const Binding<LookupTable>& lookup)
{
    const auto type = lookup[&LookupTable::type].called(Tr::tr("Cells hold"));
    const auto present = [lookup] {
        return typeLabel(lookup.design(), cellKind(lookup.design(), lookup.get()));
    };
    form.picker(Tr::tr("Cells hold"), present, [type] {
        PickerOptions options{
            {optionFor(type, std::optional<ValueType>(), Tr::tr("Whatever is typed in them"))}};
        for (const ValueType& kind :
             QList<ValueType>{ValueType{}, {ValueType::Kind::Text, {}}} + kindsWithNames(type.design()))
            options.existing << optionFor(type, std::optional(kind), typeLabel(type.design(), kind));
        return options;
    });
}

/// Buttons for what an axis lacks: a list for its names, or headings for the names of its list.
void addAxisRemedies(Form& form, const Binding<LookupTable>& lookup, LookupAxis axis)
{
    const bool isRows = axis == LookupAxis::Rows;
    const auto offer = [&](const QString& title,
                           const std::function<bool(const Design&, const QList<Literal>&)>& isNeeded,
                           const std::function<void(Design&, LookupTable&)>& change) {
        const FormCommand command{title, [=](QWidget*) { lookup.edit(title, change); }};
        form.when([=] { return isNeeded(lookup.design(), headingsOf(lookup.get(), axis)); },
                  [command](Form& button) { button.button(command, Button::Look::Dashed); });
    };
    offer(isRows ? Tr::tr("Make a list of the rows’ names") : Tr::tr("Make a list of the columns’ names"),
          needsList, [axis](Design& design, LookupTable& edited) { listHeadings(design, edited, axis); });
    offer(
        isRows ? Tr::tr("Add the missing rows") : Tr::tr("Add the missing columns"),
        [](const Design& design, const QList<Literal>& headings) {
            return !missingHeadings(design, headings).isEmpty();
        },
        [axis](Design& design, LookupTable& edited) {
            for (const QString& name : missingHeadings(design, headingsOf(edited, axis)))
                insertHeading(edited, axis, headingsOf(edited, axis).size(), {name});
        });
}

} // namespace

void addLookupPage(Form& page, Form& first, const Binding<LookupTable>& lookup)
{
    Form line = first.row();
    for (const LookupAxis axis : {LookupAxis::Rows, LookupAxis::Columns}) {
        Form fields = line.column();
        addAxisFields(fields, lookup, axis);
    }
    Form cells = line.column();
    addCellKindField(cells, lookup);
    first.extras({noteExtra(lookup[&LookupTable::note])});

    Form chart = page.card();
    addLookupGrid(chart, lookup);
    addPartTrouble(chart, lookup.get().id);
    for (const LookupAxis axis : {LookupAxis::Rows, LookupAxis::Columns})
        addAxisRemedies(chart, lookup, axis);
}

} // namespace clockmaker
