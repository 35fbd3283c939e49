#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Whether it has a condition for hiding, other than a plain `no`.
bool canBeHidden(const Variable& variable);

/// Whether a column of any sheet or deck can be hidden.
bool hasHiddenColumns(const Design& design);

/// Whether any setting, variable, parameter, local or column can be hidden.
bool hasHiddenValues(const Design& design);

/// The translated sentence that goes with an export that holds such values.
QString hiddenValuesNotice();

} // namespace clockmaker
