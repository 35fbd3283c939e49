#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

enum class VariableRole { Setting, Variable, Parameter, Local, Column };

/// Everything but its name and title.
void addVariableFields(Form& form, const Binding<Variable>& variable, VariableRole role);

/// A heading, and a card for each parameter, local or column.
void addVariableList(Form& form, const Binding<QList<Variable>>& variables, VariableRole role);

/// Where the type is a list, its names, so that a new list can be filled on the spot.
void addListNames(Form& form, const std::function<ValueType()>& type);

void addRangeFields(Form& form, const Binding<std::optional<std::int64_t>>& least,
                    const Binding<std::optional<std::int64_t>>& most);

} // namespace clockmaker
