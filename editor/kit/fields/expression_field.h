#pragma once

#include "editor/kit/fields/value_options.h"

class QWidget;

/// Fields for the expression language. Each has completion and a picker, and underneath either the error,
/// with the word marked, or the expression in plain words.
namespace clockmaker {

class TextBox;

/// The box alone, with nothing underneath.
TextBox* expressionBox(const Binding<Expression>& expression, const ValueUse& use);

/// Whether subtrahendField() can show the amount without its minus sign.
bool isSubtraction(const Expression& amount);
/// Shows what a negative amount takes away, and stores what is typed with the opposite sign.
QWidget* subtrahendField(const Binding<Expression>& amount);

} // namespace clockmaker
