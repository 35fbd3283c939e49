#pragma once

#include "core/analysis/paper/rule_digests.h"

/// Paper::stamp holds a digest for each of its Paper's claims. A claim is stale when the digest of the
/// present rules is another. One that has no digest is taken to be fresh.
namespace clockmaker {

/// The slots that have words, and then leaving out if the Paper does that.
QList<PaperClaim> claimsOf(const Paper& paper);

/// `paper` is that of `owner` in the design of `digests`.
bool isStale(RuleDigests& digests, const PaperOwner& owner, const Paper& paper, PaperClaim claim);

/// Records that the claim is right for the present rules. If the Paper no longer makes it, its digest goes.
void stampClaim(Design& design, const PaperOwner& owner, PaperClaim claim);

/// Takes the claim back: the generated words are used, or the part is shown.
void withdrawClaim(Design& design, const PaperOwner& owner, PaperClaim claim);

/// Stamps every claim that has no digest.
void stampNewClaims(Design& design);

/// For an edit that changes digests but no rule's meaning, such as a rename: each claim of `after` becomes as
/// fresh or as stale as it was in `before`.
void keepFreshness(const Design& before, Design& after);

/// `played`, an earlier version of `present` or one with other settings, with the Papers of `present`. Where
/// the rules behind a claim differ, it keeps its own claim if that is fresh, and otherwise makes none.
Design withPaperOf(const Design& present, const Design& played);

} // namespace clockmaker
