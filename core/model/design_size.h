#pragma once

#include "core/base/result.h"
#include "core/model/design.h"

namespace clockmaker {

inline constexpr qsizetype maxNames = 10'000;
inline constexpr qsizetype maxStepsInDesign = 100'000;
inline constexpr qsizetype maxRowsInStep = 10'000;
inline constexpr qsizetype maxPageItems = 1'000;

/// Names are looked up in lists, and a table's rows compared with one another, so the time to process a
/// design grows with the square of these counts. Readers refuse a design that exceeds them, unless the
/// environment has CLOCKMAKER_ANY_SIZE, which lets users always open their own work.
Failure checkSize(const Design& design);

} // namespace clockmaker
