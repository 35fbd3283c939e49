#pragma once

#include "core/expression/design_names.h"

/// The values and types that a design offers in any scope.
namespace clockmaker {

/// As a text in an expression.
QString quotationOf(QString words);
/// Every value of a yes/no, a list, a sheet or a deck. Empty for other types.
QStringList literalsOf(const Design& design, const ValueType& type);
/// A literal of `type` as an expression. An empty one gives the type's first value.
QString sourceOf(const Design& design, const ValueType& type, const Literal& literal = {});
/// A literal of `type` as display text. An empty one gives the type's default.
QString literalLabel(const Design& design, const ValueType& type, const Literal& literal);
/// "A number", "One of Styles".
QString typeLabel(const Design& design, const ValueType& type);

/// The columns of the sheet or deck with this name.
QList<Variable> columnsOf(const Design& design, const Name& table);
const QStringList& everydayDice();

} // namespace clockmaker
