#pragma once

#include "core/edits/known_values.h"
#include "core/expression/name_scope.h"
#include "core/model/place.h"

/// What pickers and completion offer where a rule stands. It compiles nothing, so the design may be wrong.
namespace clockmaker {

/// The record that a search inside an expression is trying, and what the expression calls it.
struct TriedRecord {
    QString name;
    Name sheet;
};

struct Scope {
    Place place;
    /// In the step's filter or priorities, where the searched sheet's columns need no prefix.
    bool searching = false;
    Name each{};                ///< In an effect that is done for each record of this sheet.
    QList<TriedRecord> tried{}; ///< In a part of an expression, the outermost first.
};

/// Something that a picker or completion can put in an expression.
struct Suggestion {
    QString source; ///< As it is written: `man.loaded`.
    QString group;  ///< A translated heading.
    ValueType type;
    bool settable = false;     ///< An effect can change it.
    bool mayBePending = false; ///< It is a variable or a column, so that a change to it can be put off.
};

NameScope namesAt(const Design& design, const Scope& scope);

/// Whether a rule here may roll dice and ask questions. One that is tested between steps may not.
bool mayAskAt(const Design& design, const Scope& scope);

/// The names in scope, nearest first, with the columns of those that are records.
QList<Suggestion> namesIn(const Design& design, const Scope& scope);
/// Those, and then everyday dice and the commonest calls of functions. templatesIn() has the other calls.
QList<Suggestion> suggestionsIn(const Design& design, const Scope& scope);

/// The record that a filter, a priority or an effect for each record is looking at. Otherwise nothing.
std::optional<Suggestion> searchedRecord(const Design& design, const Scope& scope);

/// The words that completion offers: names, keywords and functions.
QStringList completionsIn(const Design& design, const Scope& scope);

/// Nothing if the type cannot be told.
std::optional<ValueType> typeIn(const NameScope& names, const QString& source);
std::optional<ValueType> typeOf(const Design& design, const Scope& scope, const Expression& expression);
/// The texts that a column holds when a game begins, each once. Empty unless `subject` reads a text column.
QStringList wordsHeldBy(const Design& design, const Scope& scope, const Expression& subject);
/// As typeOf(), where a record is wanted, so that what is quoted names one. Empty if it is no record.
Name sheetOfRecord(const Design& design, const Scope& scope, const Expression& record);

} // namespace clockmaker
