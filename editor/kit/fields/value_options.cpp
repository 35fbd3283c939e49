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

Expression withClause(const Expression& condition, const Clause& clause, std::optional<qsizetype> replacing)
{
    // Text that does not parse is kept as one clause, for the designer to correct.
    Clauses clauses = clausesOf(condition).value_or(Clauses{{Clause{condition.text}}});
    if (replacing && *replacing < clauses.list.size())
        clauses.list[*replacing] = clause;
    else
        clauses.list << clause;
    return conditionOf(clausesOf(conditionOf(clauses)).value_or(clauses));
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

QList<PickerOption> heldWordOptions(const Design& design, const Scope& scope, const Expression& subject,
                                    const std::function<void(const QString&)>& take)
{
    QList<PickerOption> options;
    for (const QString& words : wordsHeldBy(design, scope, subject))
        options << PickerOption{words, [take, words] { take(quotationOf(words)); }, Tr::tr("In this column")};
    return options;
}

PickerOptions clauseOptions(const Binding<Expression>& condition, std::optional<qsizetype> replacing,
                            const std::function<void()>& done)
{
    const ValuePicker picker(condition.design(), condition.scope());
    const auto writing = [&](const std::function<Clause(const Design&, const Suggestion&)>& clauseFor) {
        return picker.finishing([=](const SuggestionMaker& make) {
            condition.edit(Tr::tr("Change a condition"), [&](Design& design, Expression& written) {
                const Suggestion suggestion = make(design);
                written = withClause(written, clauseFor(design, suggestion), replacing);
            });
            if (done)
                done();
        });
    };
    const ValuePicker::Taker take = writing(likelyClause);
    PickerOptions options = picker.tests(take, take);
    if (mayAskAt(condition.design(), condition.scope())) {
        options.existing.prepend({.title = Tr::tr("A chance in a hundred"),
                                  .choose = [take] { take({}); },
                                  .synonyms = {Tr::tr("per cent, percentage, %")}});
        options.creators.insert(2, picker.questionCreator(Tr::tr("New “how many” question"), {}, take));
    }
    if (!replacing)
        return options;
    const Clause now = clausesOf(condition.get()).value_or(Clauses{}).list.value(*replacing);
    const auto keepTest = [now](const Design&, const Suggestion& subject) {
        return Clause{subject.source, now.test, now.value};
    };
    options.existing = picker.operandChanges({now.subject}, writing(keepTest)) + options.existing;
    return options;
}

} // namespace clockmaker
