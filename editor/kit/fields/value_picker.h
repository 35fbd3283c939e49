#pragma once

#include "core/edits/expression_templates.h"
#include "editor/kit/fields/value_options.h"

#include <memory>

namespace clockmaker {

/// Makes the lists by which an expression is picked. An entry with blanks leads to a list for each of them,
/// to any depth, and the design changes only once the last is filled. Copies share one pick.
class ValuePicker {
public:
    using Taker = std::function<void(const Suggestion&)>;

    ValuePicker(const Design& design, Scope scope);

    /// A taker that ends the pick, handing on whatever was created on the way.
    Taker finishing(const SuggestionTaker& take) const;

    /// Nothing to pick yet, but it can hold the options of this picker.
    PickerOptions emptyList() const;
    PickerOptions values(ValueUse::Role role, const std::optional<ValueType>& type, const Taker& take) const;
    /// What a condition can test. `takeSubject` is given a value that has yet to be compared, and `takeTest`
    /// a whole test.
    PickerOptions tests(const Taker& takeSubject, const Taker& takeTest) const;
    /// For each operand of a call in `whole`, an option that picks it again. `take` is given the new whole.
    QList<PickerOption> operandChanges(const Expression& whole, const Taker& take) const;
    PickerOption option(const ExpressionTemplate& open, const Taker& take) const;
    /// In a search, the question is asked for each record, so that it can tell them apart.
    Creator questionCreator(const QString& title, const ValueType& type, const Taker& take) const;

private:
    struct Draft;
    using SourceTaker = std::function<void(const QString&)>;

    // In value_picker.cpp

    const Design& design() const;
    PickerOption option(const Wording& words, const Suggestion& suggestion, const Taker& take) const;
    Creator creator(const QString& title, const std::function<Suggestion(Design&, const QString&)>& make,
                    const Taker& take) const;
    QList<Creator> creators(ValueUse::Role role, const std::optional<ValueType>& type,
                            const Taker& take) const;

    // In value_picker_tests.cpp

    /// After each yes/no, its opposite. Searches of a sheet have entries for that already.
    void addDenials(QList<PickerOption>& lines, const Taker& take) const;

    // In value_picker_blanks.cpp

    void ask(const PickerOptions& options) const;
    /// For a part of what this one picks. `phrase` has `mark` where that part goes.
    ValuePicker forPart(const QString& phrase, const QString& mark, const QString& prompt) const;
    void askFrom(const ExpressionTemplate& open, qsizetype index, const Taker& take) const;
    PickerOptions blankOptions(const Blank& blank, const SourceTaker& take) const;
    PickerOptions testOptions(const SourceTaker& take) const;
    PickerOptions comparisonOptions(const Suggestion& subject, const SourceTaker& take) const;
    void askForMoreTests(const QString& tests, const SourceTaker& take) const;
    QString wordsOf(const QString& source) const;

    std::shared_ptr<Draft> m_draft;
    std::shared_ptr<OptionSource> m_sequel = std::make_shared<OptionSource>();
    Scope m_scope;
    /// The words for the whole pick, which stand before and after those for this part.
    QString m_before;
    QString m_after;
    QString m_prompt;
};

} // namespace clockmaker
