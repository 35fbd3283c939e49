#include "core/analysis/paper/paper_stamps.h"

#include "core/model/lookup.h"
#include "core/model/paper_lookup.h"

namespace clockmaker {
namespace {

/// A stamp is a list of words, each the letter of a claim and then its digest: "i3fa9c1 r09ab2c".
QChar letterOf(PaperClaim claim)
{
    return claim ? QStringView(u"tldirnf").at(static_cast<qsizetype>(*claim)) : QChar(u'o');
}

QString storedDigest(const Paper& paper, PaperClaim claim)
{
    for (const QStringView word : QStringView(paper.stamp).tokenize(u' ')) {
        if (word.startsWith(letterOf(claim)))
            return word.sliced(1).toString();
    }
    return {};
}

/// It also drops the digests of claims that the Paper does not make.
void storeDigest(Paper& paper, PaperClaim claim, const QString& digest)
{
    QStringList words;
    for (const PaperClaim made : claimsOf(paper)) {
        if (const QString kept = made == claim ? digest : storedDigest(paper, made); !kept.isEmpty())
            words << letterOf(made) + kept;
    }
    paper.stamp = words.join(u' ');
}

QString presentDigest(RuleDigests& digests, const PaperOwner& owner, const Paper& paper, PaperClaim claim)
{
    return digests.of(owner, claim, claim ? paper.words(*claim).value_or(Text()) : Text());
}

void copyClaim(const Paper& from, Paper& to, PaperClaim claim)
{
    if (claim)
        to.words(*claim) = from.words(*claim);
    else
        to.isLeftOut = from.isLeftOut;
}

void nameChartsAsIn(const Design& played, const Design& present, QList<BoxPlace>& places)
{
    for (BoxPlace& place : places) {
        const Flow* flow = place.chart.isEmpty() ? nullptr : findByName(present.flows, place.chart.text);
        if (const Flow* same = flow ? findById(played.flows, flow->id) : nullptr)
            place.chart = {same->name};
    }
}

} // namespace

QList<PaperClaim> claimsOf(const Paper& paper)
{
    QList<PaperClaim> claims;
    for (const Paper::Slot slot : allPaperSlots) {
        if (paper.words(slot))
            claims << slot;
    }
    if (paper.isLeftOut)
        claims << PaperClaim();
    return claims;
}

bool isStale(RuleDigests& digests, const PaperOwner& owner, const Paper& paper, PaperClaim claim)
{
    const QString stored = storedDigest(paper, claim);
    return !stored.isEmpty() && stored != presentDigest(digests, owner, paper, claim);
}

void stampClaim(Design& design, const PaperOwner& owner, PaperClaim claim)
{
    editPaper(design, owner, [&](Paper& paper) {
        RuleDigests digests(design);
        const bool isMade = claimsOf(paper).contains(claim);
        storeDigest(paper, claim, isMade ? presentDigest(digests, owner, paper, claim) : QString());
    });
}

void withdrawClaim(Design& design, const PaperOwner& owner, PaperClaim claim)
{
    const Design before = design;
    editPaper(design, owner, [claim](Paper& paper) {
        copyClaim({}, paper, claim);
        storeDigest(paper, claim, {});
    });
    // What is left out decides which flows count towards the digests of their callers.
    if (!claim)
        keepFreshness(before, design);
}

void stampNewClaims(Design& design)
{
    const Design rules = design;
    RuleDigests digests(rules);
    editEachPaper(design, [&](const PaperOwner& owner, Paper& paper) {
        for (const PaperClaim claim : claimsOf(paper)) {
            if (storedDigest(paper, claim).isEmpty())
                storeDigest(paper, claim, presentDigest(digests, owner, paper, claim));
        }
    });
}

void keepFreshness(const Design& before, Design& after)
{
    const Design rules = after;
    RuleDigests earlier(before);
    RuleDigests later(rules);
    editEachPaper(after, [&](const PaperOwner& owner, Paper& paper) {
        const Paper* old = paperOf(before, owner);
        for (const PaperClaim claim : claimsOf(paper)) {
            if (!old || storedDigest(paper, claim).isEmpty())
                continue;
            const QString digest = presentDigest(later, owner, paper, claim);
            if (!isStale(earlier, owner, *old, claim))
                storeDigest(paper, claim, digest);
            else if (digest == storedDigest(paper, claim))
                storeDigest(paper, claim, QStringLiteral("0"));
        }
    });
}

Design withPaperOf(const Design& present, const Design& played)
{
    RuleDigests presentRules(present);
    RuleDigests playedRules(played);
    Design result = played;
    const auto adopt = [&](const PaperOwner& owner, const Paper& /*either*/) {
        const Paper* newer = paperOf(present, owner);
        const Paper* older = paperOf(played, owner);
        if (!older)
            return;
        Paper merged = newer ? *newer : *older;
        for (const PaperClaim claim : claimsOf(merged) + claimsOf(*older)) {
            if (!newer || presentDigest(presentRules, owner, *newer, claim) !=
                              presentDigest(playedRules, owner, *newer, claim)) {
                copyClaim(isStale(playedRules, owner, *older, claim) ? Paper() : *older, merged, claim);
                storeDigest(merged, claim, {});
            }
        }
        if (newer) {
            nameChartsAsIn(played, present, merged.places);
            for (PageItem& item : merged.items)
                nameChartsAsIn(played, present, item.places);
        }
        editPaper(result, owner, [&merged](Paper& paper) { paper = merged; });
    };
    forEachPaper(played, adopt);
    forEachPaper(present, adopt);
    result.picture = present.picture;
    for (const Picture& picture : present.pictures) {
        if (!findByName(played.pictures, picture.name))
            result.pictures << picture;
    }
    return result;
}

} // namespace clockmaker
