#pragma once

#include "editor/kit/fields/form.h"

/// Fields for the jumps that are no part of an exit.
namespace clockmaker {

/// Where a row leads if its percentage fails.
void addElseFields(Form& form, const Binding<QList<Jump>>& jumps);

/// What each pass of a loop does: steps of the same flow, or another flow.
void addPassFields(Form& form, const Binding<EachRule>& loop);

} // namespace clockmaker
