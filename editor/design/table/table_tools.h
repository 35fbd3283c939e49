#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// Spreading a table's rows, evenly or by weight, and making a deck of it.
void addTableTools(Form& form, const Binding<Step>& step);

} // namespace clockmaker
