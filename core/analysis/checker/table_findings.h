#pragma once

#include "core/analysis/checker/finding.h"
#include "core/analysis/search/search.h"

/// Gaps and overlaps.
namespace clockmaker {

/// Whether the step alone tells every total that this Roll step can come to.
bool hasKnownRolls(const Step& step);

/// Whether values that the step alone does not tell could lead this Roll step to no row, or to several.
bool mayMissItsTable(const Step& step);

/// For a Roll step with known rolls.
QList<Finding> checkKnownRolls(const Flow& flow, const Step& step);

/// `sightings` are not empty, and are of one kind of fault in `step`: no row, several rows or no column.
Finding tableFinding(const Step& step, QList<search::Sighting> sightings, Problem::Severity severity);

} // namespace clockmaker
