#pragma once

#include "core/expression/reference.h"
#include "core/model/design.h"

/// The names and types that hold throughout a design, which may be wrong in any way.
namespace clockmaker {

/// A sheet or a deck, as far as the two are alike.
struct TableParts {
    const Item& item;
    const QList<Variable>& columns;
    const QList<Record>& records;
};

/// The index of the sheet or deck with this name, or -1.
int tableNamed(const Design& design, const QString& name);
TableParts tableAt(const Design& design, int table);
/// Null if the table is a deck, or is -1.
const Sheet* sheetAt(const Design& design, int table);
/// The plain sheet whose pairs a table holds, or -1.
int pairBaseOf(const Design& design, int table);

inline constexpr qsizetype maxPiles = 100;
/// A deck with too few piles or too many is played with the usual two.
QStringList pilesOf(const Deck& deck);

/// Unknown if it names a list, sheet or deck that does not exist.
Type resolvedType(const Design& design, const ValueType& type);
/// Nothing for a type that cannot be declared.
std::optional<ValueType> declaredType(const Design& design, Type type);
/// "a number", "yes or no", "one of Styles": for messages.
QString describeType(const Design& design, Type type);

/// Each of these refers to Nothing if there is none.
Reference findGlobal(const Design& design, const QString& name);
/// Besides its own columns, a record has its `name`, and a pair its `first` and `second`.
Reference findColumn(const Design& design, int table, const QString& name);
/// A formula, a question, a look-up, or with `hasOperands` a pair sheet.
Reference findCallable(const Design& design, const QString& name, bool hasOperands);

/// Those of a formula or a question. Otherwise there are none.
const QList<Variable>& parametersOf(const Design& design, const Reference& called);
/// The names of lists and the records that are called `name`: only those of the hinted type if it is one.
QList<Reference> constantsNamed(const Design& design, const QString& name, Type hint = {});
/// Every outcome tag, sorted.
QStringList outcomeTags(const Design& design);

} // namespace clockmaker
