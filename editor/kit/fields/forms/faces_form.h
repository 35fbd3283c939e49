#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// Pickers for faces such as "Target or less", for each column of a row of a Roll step.
OptionalField valuedFacesExtra(const Binding<Step>& step, const Binding<Row>& row);

} // namespace clockmaker
