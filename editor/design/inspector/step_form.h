#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// The object name of the part of a step's form that edits the selected row.
inline constexpr const char* selectedRowSection = "selected-row";

/// For as long as the step stays of one kind.
void addStepForm(Form& form, const Binding<Step>& step);

} // namespace clockmaker
