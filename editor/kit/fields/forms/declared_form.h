#pragma once

#include "editor/kit/fields/expression_field.h"
#include "editor/kit/fields/forms/argument_fields.h"
#include "editor/kit/fields/forms/name_fields.h"
#include "editor/kit/fields/forms/renaming.h"
#include "editor/kit/fields/forms/track_place_field.h"

namespace clockmaker {

/// The fields in terms of which a rule or an effect declares its form, in a file that knows no widgets. Each
/// is named for what its member holds, and `usual` says what leaving it empty means.
template <class Part>
class DeclaredForm {
public:
    using Value = Expression Part::*;
    using Reference = Name Part::*;

    DeclaredForm(const Form& form, Binding<Part> part) : m_form(form), m_part(std::move(part)) {}

    /// The fields that it has declared as optional, for the caller to add.
    QList<OptionalField> extras() const { return m_extras; }

    DeclaredForm row() { return {m_form.row(), m_part}; }
    DeclaredForm stretched(int share) const { return {m_form.stretched(share), m_part}; }
    template <class Inner>
    DeclaredForm<Inner> part(Inner Part::* member) const
    {
        return {m_form, m_part[member]};
    }

    void flag(const QString& label, bool Part::* member) { m_form.flag(label, m_part[member]); }
    void number(const QString& label, Value member) { m_form.value(label, m_part[member], numberUse()); }
    void text(const QString& label, Text Part::* member) { m_form.text(label, m_part[member]); }
    /// `titles` are those of the enum's values, in order.
    template <class Enum>
    void choice(const QString& label, Enum Part::* member, const QStringList& titles)
    {
        QList<std::pair<Enum, QString>> options;
        for (const QString& title : titles)
            options.emplaceBack(static_cast<Enum>(options.size()), title);
        m_form.choice(label, m_part[member], options);
    }
    /// Whether a change is put off until changes land.
    void later(bool Part::* member)
    {
        m_extras << flagExtra(Tr::tr("Later"), Tr::tr("Takes effect later, with the rest"), m_part[member]);
    }
    /// A place among the records of the sheet that `record` is on.
    void placeOnTrack(const QString& label, Value member, Value record)
    {
        addTrackPlaceField(m_form, label, m_part[member], m_part[record]);
    }
    bool isNegated(Value member) const { return isSubtraction(m_part.get().*member); }
    /// A negated number, shown without its sign.
    void subtrahend(const QString& label, Value member)
    {
        m_form.add(label, subtrahendField(m_part[member].called(label)));
    }
    void target(const QString& label, Value member)
    {
        m_form.value(label, m_part[member], {.role = ValueUse::Role::Target});
    }
    void numberTarget(const QString& label, Value member)
    {
        ValueUse use = numberUse();
        use.role = ValueUse::Role::Target;
        m_form.value(label, m_part[member], use);
    }
    /// A value of the type that `receiver` has.
    void valueFor(const QString& label, Value member, Value receiver)
    {
        const auto type = [other = m_part[receiver]] { return other.typeOf(other.get()); };
        m_form.value(label, m_part[member], typedUse(type));
    }
    void record(const QString& label, Value member)
    {
        m_form.value(label, m_part[member], {.role = ValueUse::Role::Record});
    }
    void recordOnTrack(const QString& label, Value member)
    {
        m_form.value(label, m_part[member], {.role = ValueUse::Role::Tracked});
    }
    void card(const QString& label, Value member)
    {
        const auto type = [value = m_part[member]]() -> std::optional<ValueType> {
            const QList<Deck>& decks = value.design().decks;
            const Name of = decks.size() == 1 ? Name{decks.first().name}
                                              : value.typeOf(value.get()).value_or(ValueType{}).of;
            return of.isEmpty() ? std::nullopt : std::optional(ValueType{ValueType::Kind::OneOf, of});
        };
        m_form.value(label, m_part[member], typedUse(type));
    }

    void sheet(const QString& label, Reference member, const QString& usual = {})
    {
        addNameField(m_form, label, m_part[member], NamedPartKind::Sheet, usual);
    }
    void deck(const QString& label, Reference member)
    {
        addNameField(m_form, label, m_part[member], NamedPartKind::Deck);
    }
    void clock(const QString& label, Reference member, const QString& usual)
    {
        addNameField(m_form, label, m_part[member], NamedPartKind::Clock, usual);
    }
    /// A pile of the deck that `owner` names, or else of any.
    void pile(const QString& label, Reference member, const QString& usual, Reference owner = nullptr)
    {
        const auto ownerName = [whole = m_part, owner] { return owner ? whole.get().*owner : Name{}; };
        addPileField(m_form, label, m_part[member], ownerName, usual);
    }
    void localName(const QString& label, Reference member, const QString& usual)
    {
        addLocalNameField(m_form, label, m_part[member], usual);
    }

    /// The values of a new record of the sheet that `owner` names.
    void cells(QList<Argument> Part::* member, Reference owner)
    {
        addNewCellFields(m_form, m_part[member], m_part[owner]);
    }
    /// For a RunFlow: the flow, its subject and its arguments.
    void call(const QString& usualSubject) { addRunFields(m_form, m_part, usualSubject); }

protected:
    Form m_form;
    Binding<Part> m_part;
    QList<OptionalField> m_extras;
};

} // namespace clockmaker
