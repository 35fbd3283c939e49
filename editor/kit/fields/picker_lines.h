#pragma once

#include "editor/kit/fields/picker_options.h"

namespace clockmaker {

/// Adds to each title that another option has too: its group, or else its detail, or else a number.
void makeTitlesDistinct(QList<PickerOption>& options);

} // namespace clockmaker
