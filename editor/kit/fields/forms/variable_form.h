#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

enum class VariableRole { Setting, Variable, Parameter, Local, Column, CardColumn };

/// Everything but its name and title.
void addVariableFields(Form& form, const Binding<Variable>& variable, VariableRole role);

/// A heading, and a card for each parameter, local or column.
void addVariableList(Form& form, const Binding<QList<Variable>>& variables, VariableRole role);

using RangeEnd = Binding<std::optional<std::int64_t>>;

/// A number's range; or a list's names, so that a new list can be filled on the spot.
void addTypeDetails(Form& form, const std::function<ValueType()>& type, const RangeEnd& least,
                    const RangeEnd& most);

} // namespace clockmaker
