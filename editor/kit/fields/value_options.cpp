#include "editor/kit/fields/value_options.h"

#include "core/base/tr.h"
#include "editor/kit/fields/value_picker.h"

namespace clockmaker {
namespace {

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
    const ValuePicker picker(document.design(), scope);
    return picker.values(use.role, use.type ? use.type() : std::nullopt, picker.finishing(take));
}

PickerOptions clauseOptions(const Binding<Expression>& condition, std::optional<qsizetype> replacing,
                            const std::function<void()>& done)
{
    const ValuePicker picker(condition.design(), condition.scope());
    const ValuePicker::Taker take = picker.finishing([=](const SuggestionMaker& make) {
        condition.edit(Tr::tr("Change a condition"), [&](Design& design, Expression& written) {
            // Text that does not parse is kept as one clause, for the designer to correct.
            Clauses clauses = clausesOf(written).value_or(Clauses{{Clause{written.text}}});
            const Suggestion suggestion = make(design);
            const Clause clause = likelyClause(design, suggestion);
            if (replacing && *replacing < clauses.list.size())
                clauses.list[*replacing] = clause;
            else
                clauses.list << clause;
            written = conditionOf(clausesOf(conditionOf(clauses)).value_or(clauses));
        });
        if (done)
            done();
    });
    PickerOptions options = picker.values(ValueUse::Role::Value, std::nullopt, take);
    options.existing.prepend({Tr::tr("A chance in a hundred"), [take] { take({}); }});
    options.creators.insert(1, picker.questionCreator(Tr::tr("New “how many” question"), {}, take));
    return options;
}

} // namespace clockmaker
