#pragma once

#include "core/analysis/checker/finding.h"

namespace clockmaker {

/// Words for paper that name what does not exist, or whose rules have changed since they were written.
QList<Finding> checkPaperWords(const Design& design);

} // namespace clockmaker
