#include "editor/kit/fields/forms/name_fields.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/model/edits.h"

namespace clockmaker {
namespace {

using NameTitles = QList<std::pair<Name, QString>>;

/// What a name picker lists, and how it makes one more.
struct NameSource {
    NameTitles titles;
    QString creation;
    std::function<Name(Design&, const QString&)> add;
};

template <class List>
NameTitles titlesOf(const List& parts)
{
    NameTitles titles;
    for (const auto& part : parts)
        titles.emplaceBack(Name{part.name}, displayName(part));
    return titles;
}

template <auto list>
Name addEmptyPart(Design& design, const QString& words)
{
    const Item item = newItem(design, words);
    static_cast<Item&>((design.*list).emplaceBack()) = item;
    return {item.name};
}

NameSource nameable(const Design& design, NamedPartKind kind)
{
    switch (kind) {
    case NamedPartKind::Flow:
        return {titlesOf(design.flows), Tr::tr("New flow"), [](Design& edited, const QString& words) {
                    addFlow(edited, words);
                    return Name{edited.flows.constLast().name};
                }};
    case NamedPartKind::Sheet:
        return {titlesOf(design.sheets), Tr::tr("New sheet"), addEmptyPart<&Design::sheets>};
    case NamedPartKind::Deck:
        return {titlesOf(design.decks), Tr::tr("New deck"), addEmptyPart<&Design::decks>};
    case NamedPartKind::Clock:
        return {titlesOf(design.clocks), Tr::tr("New clock"), addEmptyPart<&Design::clocks>};
    case NamedPartKind::Question:
        return {titlesOf(design.questions), Tr::tr("New question"), [](Design& edited, const QString& words) {
                    return addQuestion(edited, words, {ValueType::Kind::YesNo, {}});
                }};
    }
    return {};
}

void addNamePicker(Form& form, const QString& label, const Binding<Name>& name,
                   const std::function<NameSource()>& source, const QString& whenEmpty)
{
    const auto present = [name, source, whenEmpty] {
        const Name now = name.get();
        for (const auto& [known, title] : source().titles) {
            if (known == now)
                return title;
        }
        return now.isEmpty() ? whenEmpty : Tr::tr("%1 (missing)").arg(now.text);
    };
    form.picker(label, present, [named = name.called(label), source, whenEmpty] {
        NameSource known = source();
        if (!whenEmpty.isEmpty())
            known.titles.prepend({Name{}, whenEmpty});
        PickerOptions options;
        for (const auto& [value, title] : std::as_const(known.titles))
            options.existing.emplaceBack(optionFor(named, value, title)).detail = value.text;
        const auto create = [named, known](const QString& words) {
            named.edit(known.creation, [&](Design& design, Name& made) { made = known.add(design, words); });
        };
        if (known.add)
            options.creators << Creator{known.creation, create};
        return options;
    });
}

PickerOptions typeOptions(const Binding<ValueType>& type)
{
    const Design& design = type.design();
    PickerOptions options;
    const auto offer = [&](const ValueType& each) {
        options.existing << optionFor(type, each, typeLabel(design, each));
    };
    for (const auto kind : {ValueType::Kind::Number, ValueType::Kind::YesNo, ValueType::Kind::Text})
        offer({kind, {}});
    for (const auto& table : titlesOf(design.lists) + titlesOf(design.sheets) + titlesOf(design.decks))
        offer({ValueType::Kind::OneOf, table.first});
    const auto create = [type](const QString& words) {
        type.edit(Tr::tr("New list"), [&words](Design& edited, ValueType& made) {
            made = {ValueType::Kind::OneOf, addEmptyPart<&Design::lists>(edited, words)};
        });
    };
    options.creators << Creator{Tr::tr("One of a new list"), create};
    return options;
}

} // namespace

void addNameField(Form& form, const QString& label, const Binding<Name>& name, NamedPartKind kind,
                  const QString& whenEmpty)
{
    addNamePicker(form, label, name, [name, kind] { return nameable(name.design(), kind); }, whenEmpty);
}

void addPileField(Form& form, const QString& label, const Binding<Name>& pile,
                  const std::function<Name()>& deck, const QString& whenEmpty)
{
    const auto piles = [pile, deck] {
        const Name wanted = deck();
        NameSource known;
        for (const Deck& each : pile.design().decks) {
            for (const QString& name :
                 wanted.isEmpty() || wanted.text == each.name ? each.piles : QStringList{}) {
                if (const std::pair entry{Name{name}, humanised(name)}; !known.titles.contains(entry))
                    known.titles << entry;
            }
        }
        return known;
    };
    addNamePicker(form, label, pile, piles, whenEmpty);
}

bool isPicked(const ValueType& type)
{
    return type.kind == ValueType::Kind::YesNo || type.kind == ValueType::Kind::OneOf;
}

PickerOptions literalOptions(const Binding<Literal>& literal, const ValueType& type)
{
    const Design& design = literal.design();
    const NameList* list = findByName(design.lists, type.of.text);
    QStringList values = literalsOf(design, type);
    if (type.kind == ValueType::Kind::OneOf && !list)
        values.prepend("none");
    PickerOptions options;
    for (const QString& value : std::as_const(values))
        options.existing << optionFor(literal, {value}, literalLabel(design, type, {value}));
    if (!list)
        return options;
    const auto create = [literal, id = list->id](const QString& words) {
        literal.edit(Tr::tr("Add a name"), [&](Design& edited, Literal& made) {
            made.text = words;
            if (QStringList& names = findById(edited.lists, id)->names; !names.contains(words))
                names << words;
        });
    };
    // "heavy" is a new name beside "very heavy", but "hea" is only the start of one.
    const auto isWholeWords = [values](const QString& words) {
        return (u' ' + values.join(u' ') + u' ').contains(u' ' + words + u' ', Qt::CaseInsensitive);
    };
    options.creators << Creator{Tr::tr("New name"), create, isWholeWords};
    return options;
}

void addLiteralField(Form& form, const QString& label, const Binding<Literal>& literal,
                     const std::function<ValueType()>& type)
{
    const auto shape = [type] { return QString::number(static_cast<int>(type().kind)); };
    form.section(shape, [label, type, named = literal.called(label)](Form& field) {
        const auto present = [=] { return literalLabel(named.design(), type(), named.get()); };
        if (isPicked(type()))
            field.picker(label, present, [=] { return literalOptions(named, type()); });
        else
            field.line(label, named[&Literal::text], literalLabel(named.design(), type(), {}));
    });
}

void addTypeField(Form& form, const QString& label, const Binding<ValueType>& type)
{
    form.picker(
        label, [type] { return typeLabel(type.design(), type.get()); },
        [named = type.called(label)] { return typeOptions(named); });
}

} // namespace clockmaker
