#pragma once

#include "editor/kit/fields/form.h"

namespace clockmaker {

/// A place among the records of the sheet that `record` is on: the front, the back, or any number.
void addTrackPlaceField(Form& form, const QString& label, const Binding<Expression>& place,
                        const Binding<Expression>& record);

} // namespace clockmaker
