#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// A look-up as it is printed, in which headings are typed and pasted like any other cell.
void addLookupGrid(Form& form, const Binding<LookupTable>& lookup);

} // namespace clockmaker
