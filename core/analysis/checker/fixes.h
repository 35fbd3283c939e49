#pragma once

#include "core/analysis/checker/finding.h"
#include "core/model/design.h"

namespace clockmaker {

/// `rolls`, in ascending order, are the gap or the overlap in that column of the Roll step at `place`.
QList<Fix> gapFixes(const Place& place, const Step& step, qsizetype column, const QList<std::int64_t>& rolls);
QList<Fix> overlapFixes(const Place& place, const Step& step, qsizetype column,
                        const QList<std::int64_t>& rolls);

/// For the first broken jump of the row, or else of the step, at `place`.
QList<Fix> brokenJumpFixes(const Place& place, const Step& step);

/// Marks the row at `place`, or else the step, as an end, and takes its jumps away.
Fix endingFix(const Place& place, const QString& title);
/// Deletes the row at `place`, or else the step.
Fix deletingFix(const Place& place, const QString& title);

} // namespace clockmaker
