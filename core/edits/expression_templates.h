#pragma once

#include "core/edits/scope.h"

/// Expressions with blanks in them, which a picker fills in by asking for one after another.
namespace clockmaker {

struct Blank {
    enum class Kind {
        Value,
        Term,    ///< A value beside a sign, which may need brackets.
        Pending, ///< A variable or a column.
        Test,    ///< One test.
        Filter,  ///< Any number of tests. It is written with its `where`, or as nothing.
        Tests,   ///< At least one.
    };

    Kind kind = Kind::Value;
    QString prompt;                      ///< What is asked for: "which number".
    std::optional<ValueType> type;       ///< Empty accepts any.
    QList<TriedRecord> tried{};          ///< The records that only this part can read.
    std::optional<Suggestion> subject{}; ///< What the first test is of, if that is settled.
};

struct ExpressionTemplate {
    QString source; ///< With markOfBlank() for each blank.
    QString title;  ///< The same, as a phrase. It may leave a filter out.
    QString group;
    std::optional<ValueType> type; ///< Empty if it depends on how it is filled in.
    QList<Blank> blanks;
    bool settable = false;
    QString listedTitle{};  ///< What a list calls it, if not openTitle().
    QStringList synonyms{}; ///< Other words that should find it.

    /// The title with "…" for each blank.
    QString openTitle() const;
    /// Writes `value` in place of a blank, and `words` in its place in the title.
    void fill(qsizetype blank, const QString& value, const QString& words);
};

/// A character that no expression has otherwise.
QString markOfBlank(qsizetype index);

/// Every call that has operands to choose, the columns of any record, sums, and choices between values.
/// `wanted` is the type of those that can have any; the others are all listed, whatever theirs is.
QList<ExpressionTemplate> templatesIn(const Design& design, const Scope& scope,
                                      const std::optional<ValueType>& wanted);

/// For each column that is compared with a value: "there is at least one ship whose damage …".
QList<ExpressionTemplate> columnSearchesIn(const Design& design, const Scope& scope);

/// What can be done with a number that is there already: "plus …".
QList<ExpressionTemplate> continuationsOf(const Expression& number);

} // namespace clockmaker
