#pragma once

#include "core/analysis/checker/paper_findings.h"
#include "core/edits/paper_words.h"
#include "core/model/lookup.h"
#include "tests/support/scripted_play.h"

namespace clockmaker::testing {

/// Each of its words for paper is one word that says where it stands.
extern const char* const wordedDesign;
Design worded();

/// A step of the first flow, or one of its rows.
PaperOwner ownerIn(const Design& design, int step, int row = -1);

/// The first word of each stale claim, sorted, with "off" for leaving out.
QString staleWords(const Design& design);

} // namespace clockmaker::testing
