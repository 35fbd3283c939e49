#include "editor/kit/fields/value_options.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"

namespace clockmaker {
namespace {

using PartAdder = Name (*)(Design&, const QString&, const ValueType&);

Creator partCreator(const QString& title, PartAdder add, const ValueType& type, const OfferTaker& take)
{
    return {title, [=](const QString& words) {
                take([&](Design& design) { return Offer{add(design, words, type).text, {}, type}; });
            }};
}

QList<Creator> partCreators(const Scope& scope, ValueUse::Role role, const std::optional<ValueType>& type,
                            const OfferTaker& take)
{
    const ValueType yesNo{ValueType::Kind::YesNo, {}};
    if (role == ValueUse::Role::Dice || role == ValueUse::Role::Record)
        return {};
    QList<Creator> creators;
    if (role == ValueUse::Role::Value)
        creators << questionCreator(Tr::tr("New question"), scope, type.value_or(yesNo), take);
    if (type)
        creators << partCreator(Tr::tr("New variable"), addVariable, *type, take);
    else
        creators << partCreator(Tr::tr("New number variable"), addVariable, {}, take)
                 << partCreator(Tr::tr("New yes/no variable"), addVariable, yesNo, take);
    if (type && role == ValueUse::Role::Value)
        creators << partCreator(Tr::tr("New house rule"), addHouseRule, *type, take);
    return creators;
}

QList<Offer> offersFor(const Design& design, const Scope& scope, ValueUse::Role role,
                       const std::optional<ValueType>& type)
{
    QList<Offer> offers;
    if (role == ValueUse::Role::Dice) {
        for (const QString& dice : everydayDice())
            offers << Offer{.source = dice};
        return offers;
    }
    for (const QString& literal : literalsOf(design, type.value_or(ValueType{})))
        offers << Offer{sourceOf(design, *type, {literal}), {}, *type};
    if (type && type->kind == ValueType::Kind::OneOf && !findByName(design.lists, type->of.text))
        offers << Offer{"none", {}, *type};
    for (const Offer& offer : offersIn(design, scope)) {
        const bool suits = role == ValueUse::Role::Record
                               ? findByName(design.sheets, offer.type.of.text) != nullptr
                               : offer.settable || role != ValueUse::Role::Target;
        if (suits && (!type || offer.type == *type))
            offers << offer;
    }
    return offers;
}

/// The test that a designer most likely wants of something just picked.
Clause likelyClause(const Design& design, const Offer& offer)
{
    if (offer.source.isEmpty())
        return {{}, Clause::Test::Chance, "50"};
    if (offer.type.kind == ValueType::Kind::YesNo)
        return {offer.source, Clause::Test::Holds, {}};
    if (offer.type.kind == ValueType::Kind::Number)
        return {offer.source, Clause::Test::AtLeast, "1"};
    return {offer.source, Clause::Test::Equal, sourceOf(design, offer.type)};
}

} // namespace

Creator questionCreator(const QString& title, const Scope& scope, const ValueType& type,
                        const OfferTaker& take)
{
    return {title, [=](const QString& words) {
                take([&](Design& design) {
                    const std::optional<Offer> record = searchedRecord(design, scope);
                    if (!record)
                        return Offer{addQuestion(design, words, type).text, {}, type};
                    const Name question = addQuestionAbout(design, words, type, record->type.of);
                    return Offer{question.text + u'(' + record->source + u')', {}, type};
                });
            }};
}

ValueUse numberUse(const QString& placeholder)
{
    return typedUse([] { return ValueType{}; }, placeholder);
}

ValueUse typedUse(std::function<std::optional<ValueType>()> type, const QString& placeholder)
{
    return {.placeholder = placeholder, .type = std::move(type)};
}

Options valueOptions(const Document& document, const Scope& scope, const ValueUse& use,
                     const OfferTaker& take)
{
    const std::optional<ValueType> type = use.type ? use.type() : std::nullopt;
    const Wording words = wordingAt(document.design(), scope);
    Options options{.creators = partCreators(scope, use.role, type, take)};
    for (const Offer& offer : offersFor(document.design(), scope, use.role, type)) {
        options.existing << Option{capitalised(words.expression({offer.source})),
                                   [take, offer] { take([&offer](Design&) { return offer; }); }, offer.group};
    }
    return options;
}

Options clauseOptions(const Binding<Expression>& condition, std::optional<qsizetype> replacing)
{
    const OfferTaker take = [condition, replacing](const OfferMaker& make) {
        condition.edit(Tr::tr("Change a condition"), [&](Design& design, Expression& written) {
            // Text that does not parse is kept as one clause, for the designer to correct.
            Clauses clauses = clausesOf(written).value_or(Clauses{{Clause{written.text}}});
            const Offer offer = make(design);
            const Clause clause = likelyClause(design, offer);
            if (replacing && *replacing < clauses.list.size())
                clauses.list[*replacing] = clause;
            else
                clauses.list << clause;
            written = conditionOf(clauses);
        });
    };
    Options options = valueOptions(condition.document(), condition.scope(), {}, take);
    options.existing.prepend(
        {Tr::tr("A chance in a hundred"), [take] { take([](Design&) { return Offer{}; }); }});
    options.creators.insert(1,
                            questionCreator(Tr::tr("New “how many” question"), condition.scope(), {}, take));
    return options;
}

Wording wordingAt(const Design& design, const Scope& scope)
{
    return Wording(design, findById(design.flows, scope.place.flow));
}

} // namespace clockmaker
