#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

void addFlowForm(Form& form, const Binding<Flow>& flow);
/// What can be set for all of the selected steps at once.
void addSeveralStepsForm(Form& form, const Binding<Flow>& flow);
void addAnnotationForm(Form& form, const Binding<Annotation>& annotation);

} // namespace clockmaker
