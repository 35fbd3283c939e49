#pragma once

#include "core/analysis/checker/finding.h"
#include "core/analysis/checker/play_inquiry.h"

/// Rules that fail in play, other than by a table or a loop.
namespace clockmaker {

Finding ruleFinding(const Design& design, const search::Sighting& sighting);

/// For a fault that the search could neither find nor rule out.
Finding suspicionFinding(const Design& design, const Suspicion& suspicion);

} // namespace clockmaker
