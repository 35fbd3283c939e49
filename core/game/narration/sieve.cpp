#include "core/game/narration/sieve.h"

#include "core/base/tr.h"
#include "core/game/narration/rejections.h"
#include "core/game/script/search_script.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

using Candidates = std::vector<engine::Candidate>;

constexpr qsizetype mostTiesNamed = 2;
/// The rank of a record that meets a preference. The others rank lower.
constexpr engine::Value rankOfPreferred = 0;

QString nameOfCandidate(const Sifting& search, const engine::Candidate& candidate)
{
    return search.position.recordName(search.script.table, candidate.record);
}

const SearchStage* stageAt(const SearchScript& script, engine::Address address)
{
    const auto found = std::ranges::find(script.stages, address, &SearchStage::address);
    return found == script.stages.end() ? nullptr : &*found;
}

/// "2 with a base", "only Sierra with a base". Empty if the demand has no words short enough.
QString thoseMeeting(const Sifting& search, const Candidates& kept, const Demand& demand)
{
    if (kept.size() == 1 && demand.brief.isEmpty())
        return {};
    if (kept.size() == 1)
        //: %1 is a record: "only Sierra with a base".
        return Tr::tr("only %1 %2").arg(nameOfCandidate(search, kept.front()), demand.brief);
    const QString& words = demand.brief.isEmpty() ? demand.relative : demand.brief;
    //: How many records meet a condition: "2 with a base", "3 that have not acted".
    return words.isEmpty()
               ? words
               : Tr::tr("%1 %2", "a number and a condition").arg(QString::number(kept.size()), words);
}

QString thosePassing(const Sifting& search)
{
    const Candidates& kept = search.frame.candidates;
    if (QString words = thoseMeeting(search, kept, search.script.filter); !words.isEmpty())
        return words;
    //: %1 is a record.
    return kept.size() == 1 ? Tr::tr("only %1 qualifies").arg(nameOfCandidate(search, kept.front()))
                            : Tr::tr("%n qualify", "records", static_cast<int>(kept.size()));
}

QString rankWords(const Sifting& search, const SearchStage& stage, engine::Value rank)
{
    return search.position.display(stage.type, stage.isLeast && rank != engine::none ? -rank : rank);
}

/// `lost` has the best first.
Reason outranked(const Sifting& search, const SearchStage& stage, const Candidates& lost, engine::Value best)
{
    const bool hasValues = stage.type.kind != Type::Kind::Unknown;
    const bool differ = hasValues && lost.front().rank != lost.back().rank;
    //: %1 is a priority: "Oriente: lost on population".
    QString cause = Tr::tr("lost on %1").arg(stage.measure);
    if (differ)
        //: "Oriente (2), Habana (1): lost on population, against 6"
        cause = Tr::tr("%1, against %2", "the winner’s value").arg(cause, rankWords(search, stage, best));
    else if (hasValues)
        //: "Oriente: lost on population, 2 against 6"
        cause = Tr::tr("%1, %2 against %3")
                    .arg(cause, rankWords(search, stage, lost.front().rank), rankWords(search, stage, best));
    else if (const QString& said = stage.demand.denialOf(std::ssize(lost)); !said.isEmpty())
        cause = stage.demand.relative.isEmpty() ? Tr::tr("%1 (%2)").arg(cause, said) : said;
    const auto nameOf = [&](qsizetype index) {
        const QString name = nameOfCandidate(search, lost[index]);
        return differ ? Tr::tr("%1 (%2)").arg(name, rankWords(search, stage, lost[index].rank)) : name;
    };
    return lostReason(std::ssize(lost), nameOf, cause);
}

} // namespace

Sieve::Sieve(const Sifting& search) : m_isSettled(search.frame.candidates.size() <= 1)
{
    const Rejections rejections(search);
    const Candidates& kept = search.frame.candidates;
    m_reasons = rejections.reasons();
    if (kept.empty()) {
        // With one cause, the line says it all.
        if (m_reasons.size() == 1 && !search.script.filter.predicate.isEmpty())
            m_reasons.clear();
        m_parts << rejections.noneWords();
        m_reasons << Reason{Reason::Kind::Found, m_parts.first(), {}};
        return;
    }
    const bool narrows = std::ssize(kept) < rejections.tried();
    if (!narrows && search.script.kind == SearchScript::Kind::InOrder)
        return;
    m_parts << rejections.triedWords();
    if (narrows)
        m_parts << thosePassing(search);
    else if (kept.size() == 1)
        m_parts << nameOfCandidate(search, kept.front());
}

void Sieve::reach(const Sifting& search, engine::Address address)
{
    if (m_isSettled || std::exchange(m_reached, address) == address)
        return;
    if (!m_judged.isEmpty())
        m_ties << std::exchange(m_judged, {});
    const SearchStage* stage = stageAt(search.script, address);
    if (stage && stage->kind == SearchStage::Kind::Judged)
        m_judged = stage->measure;
    else if (stage &&
             (stage->kind == SearchStage::Kind::Preferred || stage->kind == SearchStage::Kind::Ranked))
        keepBest(search, *stage);
}

void Sieve::keepBest(const Sifting& search, const SearchStage& stage)
{
    const Candidates& all = search.frame.candidates;
    const engine::Value best = std::ranges::max(all, {}, &engine::Candidate::rank).rank;
    Candidates kept;
    Candidates lost;
    for (const engine::Candidate& candidate : all)
        (candidate.rank == best ? kept : lost).push_back(candidate);
    if (lost.empty()) {
        if (stage.demand.brief.isEmpty() || !m_ties.isEmpty())
            m_ties << stage.measure;
        else
            //: How many records meet a priority: "all with a base", "none with a base".
            addPart((best == rankOfPreferred ? Tr::tr("all %1", "records") : Tr::tr("none %1", "records"))
                        .arg(stage.demand.brief));
        return;
    }
    std::ranges::stable_sort(lost, std::greater{}, &engine::Candidate::rank);
    m_reasons << outranked(search, stage, lost, best);
    m_isSettled = kept.size() == 1;
    const QString who = m_isSettled ? nameOfCandidate(search, kept.front()) : QString::number(kept.size());
    const QString meeting = thoseMeeting(search, kept, stage.demand);
    //: %1 is a record or a number of them, and %2 a priority: "Sierra by highest population".
    addPart(meeting.isEmpty() ? Tr::tr("%1 by %2", "a priority").arg(who, stage.best) : meeting);
}

void Sieve::choose(const Sifting& search, engine::Address address, engine::Value record)
{
    const SearchStage* stage = stageAt(search.script, address);
    if (!stage || std::exchange(m_isSettled, true))
        return;
    Candidates lost = search.frame.candidates;
    std::erase_if(lost, [record](const engine::Candidate& each) { return each.record == record; });
    const QString name = nameOfCandidate(search, {record});
    QString cause;
    if (stage->kind == SearchStage::Kind::Lot) {
        //: %1 is a record.
        addPart(Tr::tr("%1 by lot").arg(name));
        //: Why records were passed over: "Oriente, Habana: lost the lot".
        cause = Tr::tr("lost the lot");
    } else if (stage->kind == SearchStage::Kind::Judged) {
        //: "Sierra judged “nearest”"
        addPart(Tr::tr("%1 judged %2").arg(name, stage->measure));
        //: "Oriente, Habana: not judged “nearest”"
        cause = Tr::tr("not judged %1").arg(stage->measure);
    } else {
        //: %1 is a record.
        addPart(Tr::tr("%1 by your choice").arg(name));
        //: Why records were passed over: "Oriente, Habana: not your choice".
        cause = Tr::tr("not your choice");
    }
    m_reasons << lostReason(
        std::ssize(lost), [&](qsizetype index) { return nameOfCandidate(search, lost[index]); }, cause);
}

void Sieve::addPart(const QString& part)
{
    m_parts = {line(), part};
    m_ties.clear();
}

QString Sieve::line() const
{
    QStringList parts = m_parts;
    if (m_ties.size() > mostTiesNamed)
        parts << Tr::tr("tied on %n priorities", nullptr, static_cast<int>(m_ties.size()));
    else if (!m_ties.isEmpty())
        //: %1 is a priority, or two: "tied on population".
        parts << Tr::tr("tied on %1")
                     .arg(m_ties.size() == 1 ? m_ties[0] : Tr::tr("%1 and %2").arg(m_ties[0], m_ties[1]));
    return parts.join(Tr::tr(", "));
}

} // namespace clockmaker::game
