#pragma once

#include "core/analysis/checker/finding.h"
#include "core/model/design.h"

namespace clockmaker {

/// `rolls`, in ascending order, are the gap or the overlap in that column of the Roll step at `place`.
QList<Fix> gapFixes(const Place& place, const Step& step, qsizetype column, const QList<std::int64_t>& rolls);
QList<Fix> overlapFixes(const Place& place, const Step& step, qsizetype column,
                        const QList<std::int64_t>& rolls);

/// Edits the step at `place`.
Fix stepFix(const Place& place, const QString& title, const std::function<void(Step&)>& edit);
/// Deletes the row at `place`, or else the step.
Fix deletingFix(const Place& place, const QString& title);

} // namespace clockmaker
