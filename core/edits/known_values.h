#pragma once

#include "core/model/design.h"

/// The values that a design offers wherever a rule stands.
namespace clockmaker {

/// Every value of a yes/no, a list, a sheet or a deck. Empty for other types.
QStringList literalsOf(const Design& design, const ValueType& type);
/// A literal of `type` as an expression. An empty one gives the type's first value.
QString sourceOf(const Design& design, const ValueType& type, const Literal& literal = {});
/// A literal of `type` for people. An empty one gives what the value then starts as.
QString literalLabel(const Design& design, const ValueType& type, const Literal& literal);
/// "A number", "One of Styles".
QString typeLabel(const Design& design, const ValueType& type);

/// The type that the form of an expression suggests: a number unless it plainly is something else.
ValueType resultTypeOf(const Expression& expression);
/// The columns of the sheet or deck with this name.
QList<Variable> columnsOf(const Design& design, const Name& table);
/// Every outcome tag of the design, sorted.
QStringList outcomeTags(const Design& design);
const QStringList& everydayDice();

} // namespace clockmaker
