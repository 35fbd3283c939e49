#include "core/analysis/checker/paper_findings.h"

#include "core/analysis/paper/paper_names.h"
#include "core/analysis/paper/paper_stamps.h"
#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/model/paper_lookup.h"

namespace clockmaker {
namespace {

Finding staleFinding(const Design& design, const PaperOwner& owner, const Paper& paper, PaperClaim claim)
{
    QString words = claim ? paper.words(*claim).value_or(Text()).text : QString();
    words = shortened(words.remove(QStringLiteral("**")));
    const bool hasWords = !words.isEmpty();
    const QString headline = hasWords ? Tr::tr("The words for paper “%1” may be stale.").arg(words)
                                      : Tr::tr("What is left off the chart may now be needed.");
    const QString detail = hasWords ? Tr::tr("The rule has changed since they were written.")
                                    : Tr::tr("The rule has changed since it was left off.");
    const Fix confirming{hasWords ? Tr::tr("The words are still right") : Tr::tr("Still leave it off"),
                         [owner, claim](Design& edited) { stampClaim(edited, owner, claim); }};
    const Fix withdrawing{claim ? Tr::tr("Use the generated words") : Tr::tr("Put it back on the chart"),
                          [owner, claim](Design& edited) { withdrawClaim(edited, owner, claim); }};
    Finding finding = makeFinding(Problem::Code::StaleWords, Problem::Severity::Remark,
                                  enclosingPlace(design, owner), headline, detail, {confirming, withdrawing});
    finding.namesItsPlace = false;
    return finding;
}

} // namespace

QList<Finding> checkPaperWords(const Design& design)
{
    QList<Finding> findings;
    for (const Problem& problem : paperNamesIn(design).problems)
        findings << Finding{problem, problem.message};
    RuleDigests digests(design);
    forEachPaper(design, [&](const PaperOwner& owner, const Paper& paper) {
        for (const PaperClaim claim : claimsOf(paper)) {
            if (isStale(digests, owner, paper, claim))
                findings << staleFinding(design, owner, paper, claim);
        }
    });
    return findings;
}

} // namespace clockmaker
