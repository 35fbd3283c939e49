#pragma once

#include "editor/fields/form.h"

namespace clockmaker {

/// For as long as the step stays of one kind.
void addStepForm(Form& form, const Binding<Step>& step);

} // namespace clockmaker
