#pragma once

#include "core/expression/design_names.h"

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

/// The columns of the sheet or deck with this name.
QList<Variable> columnsOf(const Design& design, const Name& table);
const QStringList& everydayDice();

} // namespace clockmaker
