#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// One of a step's several rows.
void addRowForm(Form& form, const Binding<Step>& step, RowId id);

/// What follows a step that has only one row, whose fields are then shown as the step's own.
void addOnlyRowForm(Form& form, const Binding<Step>& step);

} // namespace clockmaker
