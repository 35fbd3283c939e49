#pragma once

#include "core/analysis/checker/finding.h"
#include "core/analysis/search/search.h"

/// Gaps and overlaps.
namespace clockmaker {

/// Whether every possible total of this Roll step is known from the step alone.
bool hasKnownRolls(const Step& step);

/// Whether values from outside the step could make this Roll step match no row, or several.
bool mayMissItsTable(const Step& step);

/// For a Roll step with known rolls.
QList<Finding> checkKnownRolls(const Flow& flow, const Step& step);

/// The counterexamples (at least one) show one kind of fault in `step`: no row, several rows or no column.
Finding tableFinding(const Step& step, QList<search::Counterexample> counterexamples,
                     Problem::Severity severity);

} // namespace clockmaker
