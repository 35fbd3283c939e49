#pragma once

#include "core/analysis/checker/checker.h"

namespace clockmaker {

/// Pictures that are shown but missing or unreadable, and pictures that share a name.
QList<Finding> checkPictures(const Design& design, const CheckOptions& options);

} // namespace clockmaker
