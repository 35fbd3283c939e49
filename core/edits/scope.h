#pragma once

#include "core/edits/known_values.h"
#include "core/model/place.h"

/// What pickers and completion offer where a rule stands. It compiles nothing, so the design may be wrong.
namespace clockmaker {

struct Scope {
    Place place;
    /// In the step's filter or priorities, where the searched sheet's columns need no prefix.
    bool searching = false;
};

/// Something that a picker or completion can put in an expression.
struct Suggestion {
    QString source; ///< As it is written: `man.loaded`.
    QString group;  ///< A translated heading.
    ValueType type;
    bool settable = false; ///< An effect can change it.
};

/// The names in scope, nearest first, with the columns of those that are records.
QList<Suggestion> namesIn(const Design& design, const Scope& scope);
/// Those, and then everyday dice and calls of functions.
QList<Suggestion> suggestionsIn(const Design& design, const Scope& scope);

/// The record that a filter or priority is looking at. Nothing in any other scope.
std::optional<Suggestion> searchedRecord(const Design& design, const Scope& scope);

/// The words that completion offers: names, keywords and functions.
QStringList completionsIn(const Design& design, const Scope& scope);

/// Nothing if the type cannot be told.
std::optional<ValueType> typeOf(const Design& design, const Scope& scope, const Expression& expression);

} // namespace clockmaker
