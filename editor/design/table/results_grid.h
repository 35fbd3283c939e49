#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// A Roll step as it would be printed, with rolls down the side and results in the cells. The row of the
/// present cell's result is the document's selected one.
void addResultsGrid(Form& form, const Binding<Step>& step);

} // namespace clockmaker
