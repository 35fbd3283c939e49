#include "editor/kit/fields/value_options.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"

namespace clockmaker {
namespace {

using PartAdder = Name (*)(Design&, const QString&, const ValueType&);

Creator partCreator(const QString& title, PartAdder add, const ValueType& type, const SuggestionTaker& take)
{
    return {title, [=](const QString& words) {
                take([&](Design& design) { return Suggestion{add(design, words, type).text, {}, type}; });
            }};
}

QList<Creator> partCreators(const Scope& scope, ValueUse::Role role, const std::optional<ValueType>& type,
                            const SuggestionTaker& take)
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

QList<Suggestion> offersFor(const Design& design, const Scope& scope, ValueUse::Role role,
                            const std::optional<ValueType>& type)
{
    QList<Suggestion> offers;
    if (role == ValueUse::Role::Dice) {
        for (const QString& dice : everydayDice())
            offers << Suggestion{.source = dice};
        return offers;
    }
    for (const QString& literal : literalsOf(design, type.value_or(ValueType{})))
        offers << Suggestion{sourceOf(design, *type, {literal}), {}, *type};
    if (type && type->kind == ValueType::Kind::OneOf && !findByName(design.lists, type->of.text))
        offers << Suggestion{"none", {}, *type};
    for (const Suggestion& suggestion : suggestionsIn(design, scope)) {
        const bool suits = role == ValueUse::Role::Record
                               ? findByName(design.sheets, suggestion.type.of.text) != nullptr
                               : suggestion.settable || role != ValueUse::Role::Target;
        if (suits && (!type || suggestion.type == *type))
            offers << suggestion;
    }
    return offers;
}

/// The test that a designer most likely wants of something just picked.
Clause likelyClause(const Design& design, const Suggestion& suggestion)
{
    if (suggestion.source.isEmpty())
        return {{}, Clause::Test::Chance, "50"};
    if (suggestion.type.kind == ValueType::Kind::YesNo)
        return {suggestion.source, Clause::Test::Holds, {}};
    if (suggestion.type.kind == ValueType::Kind::Number)
        return {suggestion.source, Clause::Test::AtLeast, "1"};
    return {suggestion.source, Clause::Test::Equal, sourceOf(design, suggestion.type)};
}

} // namespace

Creator questionCreator(const QString& title, const Scope& scope, const ValueType& type,
                        const SuggestionTaker& take)
{
    return {title, [=](const QString& words) {
                take([&](Design& design) {
                    const std::optional<Suggestion> record = searchedRecord(design, scope);
                    if (!record)
                        return Suggestion{addQuestion(design, words, type).text, {}, type};
                    const Name question = addQuestionAbout(design, words, type, record->type.of);
                    return Suggestion{question.text + u'(' + record->source + u')', {}, type};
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

PickerOptions valueOptions(const Document& document, const Scope& scope, const ValueUse& use,
                           const SuggestionTaker& take)
{
    const std::optional<ValueType> type = use.type ? use.type() : std::nullopt;
    const Wording words = wordingAt(document.design(), scope);
    PickerOptions options{.creators = partCreators(scope, use.role, type, take)};
    for (const Suggestion& suggestion : offersFor(document.design(), scope, use.role, type)) {
        options.existing << PickerOption{
            capitalised(words.expression({suggestion.source})),
            [take, suggestion] { take([&suggestion](Design&) { return suggestion; }); }, suggestion.group};
    }
    return options;
}

PickerOptions clauseOptions(const Binding<Expression>& condition, std::optional<qsizetype> replacing)
{
    const SuggestionTaker take = [condition, replacing](const SuggestionMaker& make) {
        condition.edit(Tr::tr("Change a condition"), [&](Design& design, Expression& written) {
            // Text that does not parse is kept as one clause, for the designer to correct.
            Clauses clauses = clausesOf(written).value_or(Clauses{{Clause{written.text}}});
            const Suggestion suggestion = make(design);
            const Clause clause = likelyClause(design, suggestion);
            if (replacing && *replacing < clauses.list.size())
                clauses.list[*replacing] = clause;
            else
                clauses.list << clause;
            written = conditionOf(clauses);
        });
    };
    PickerOptions options = valueOptions(condition.document(), condition.scope(), {}, take);
    options.existing.prepend(
        {Tr::tr("A chance in a hundred"), [take] { take([](Design&) { return Suggestion{}; }); }});
    options.creators.insert(1,
                            questionCreator(Tr::tr("New “how many” question"), condition.scope(), {}, take));
    return options;
}

} // namespace clockmaker
