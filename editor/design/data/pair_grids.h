#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// A matrix for each column of a pair sheet.
void addPairGrids(Form& form, const Binding<Sheet>& sheet);

} // namespace clockmaker
