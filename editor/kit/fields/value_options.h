#pragma once

#include "core/edits/clauses.h"
#include "editor/kit/fields/binding.h"
#include "editor/kit/fields/picker_options.h"

/// What the pickers of expressions offer.
namespace clockmaker {

/// What an expression is for, which decides what its picker offers.
struct ValueUse {
    enum class Role { Value, Target, Pending, Dice, Record, Tracked };

    QString placeholder; ///< What leaving it empty means.
    Role role = Role::Value;
    /// Returns the wanted type when the picker opens. If unset or empty, any type is accepted.
    std::function<std::optional<ValueType>()> type;
    bool maySubtract = false;                       ///< Each value is also offered with a minus sign.
    std::function<QList<PickerOption>()> presets{}; ///< Offered before everything else.
};

ValueUse numberUse(const QString& placeholder = {});
ValueUse typedUse(std::function<std::optional<ValueType>()> type, const QString& placeholder = {});

/// Adds to a design whatever a suggestion needs, and returns the suggestion.
using SuggestionMaker = std::function<Suggestion(Design&)>;
using SuggestionTaker = std::function<void(const SuggestionMaker&)>;

/// The suggestions that suit `use`, in plain words, and what can be created for it.
PickerOptions valueOptions(const Document& document, const Scope& scope, const ValueUse& use,
                           const SuggestionTaker& take);

/// The words that the column read by `subject` holds, if it is of text. `take` is given them in quotation
/// marks.
QList<PickerOption> heldWordOptions(const Design& design, const Scope& scope, const Expression& subject,
                                    const std::function<void(const QString&)>& take);

/// What a condition can test. The one picked is added to `condition`, or takes the place of a clause,
/// and then `done` is called.
PickerOptions clauseOptions(const Binding<Expression>& condition,
                            std::optional<qsizetype> replacing = std::nullopt,
                            const std::function<void()>& done = {});

} // namespace clockmaker
