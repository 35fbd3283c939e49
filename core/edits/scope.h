#pragma once

#include "core/edits/known_values.h"
#include "core/model/place.h"

/// What a rule can name where it stands. This reads the design alone and compiles nothing, so it is quick
/// enough for pickers and completion, and works on a design that is wrong.
namespace clockmaker {

struct Scope {
    Place place;
    /// In the filter or a priority of the place's step, where the searched sheet's columns stand bare.
    bool searching = false;
};

/// Something that a picker or completion can put in an expression.
struct Offer {
    QString source; ///< As it is written: `man.loaded`.
    QString group;  ///< A translated heading.
    ValueType type;
    bool settable = false; ///< An effect can change it.
};

/// The names in scope, nearest first, with the columns of those that are records.
QList<Offer> namesIn(const Design& design, const Scope& scope);
/// Those, and then everyday dice, counts and searches.
QList<Offer> offersIn(const Design& design, const Scope& scope);

/// The record that a filter or priority is looking at. Nothing in any other scope.
std::optional<Offer> searchedRecord(const Design& design, const Scope& scope);

/// The type of an expression that is one of offersIn(), and otherwise nothing.
std::optional<ValueType> typeOf(const Design& design, const Scope& scope, const Expression& expression);

} // namespace clockmaker
