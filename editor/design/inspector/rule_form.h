#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// The fields that say how a step of its kind finds its row.
void addRuleFields(Form& form, const Binding<Step>& step);
/// Those of them that few steps need.
QList<Extra> ruleExtras(const Binding<Step>& step);

} // namespace clockmaker
