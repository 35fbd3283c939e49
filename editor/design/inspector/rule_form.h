#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// Adds the fields that say how a step of its kind finds its row, and returns those that few steps need.
QList<Extra> addRuleFields(Form& form, const Binding<Step>& step);

} // namespace clockmaker
