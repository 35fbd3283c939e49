#include "core/game/narration/rejections.h"

#include "core/base/tr.h"
#include "core/game/pass_counts.h"
#include "core/game/script/search_script.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

constexpr qsizetype mostLosersNamed = 12;
constexpr qsizetype mostRejectionsExplained = 200;

} // namespace

Rejections::Rejections(const Sifting& search) : m_search(search), m_tried(std::ssize(search.frame.candidates))
{
    const engine::Frame& frame = search.frame;
    const SearchScript& script = search.script;
    if (script.kind == SearchScript::Kind::Judged && passCountOf(search.position, frame)) {
        m_isLater = true;
        return;
    }
    const bool skipsMarked = script.kind == SearchScript::Kind::UpTo;
    m_isLater = skipsMarked && !frame.marked.empty();
    if (script.clauses.empty())
        return;
    std::vector<bool> passed(static_cast<std::size_t>(search.position.cells(script.table).size()));
    for (const engine::Candidate& candidate : frame.candidates)
        passed[candidate.record] = true;
    qsizetype explained = 0;
    for (const engine::Value record : search.position.records(script.table)) {
        if (passed[record] || (skipsMarked && std::ranges::binary_search(frame.marked, record)))
            continue;
        ++m_tried;
        const bool isExplained = script.clauses.size() == 1 || explained++ < mostRejectionsExplained;
        m_byClause[isExplained ? clauseFailedBy(record) : -1] << record;
    }
}

/// A clause that asks or rolls cannot be tested again. It is to blame if it is the only such one, and all the
/// others hold.
int Rejections::clauseFailedBy(engine::Value record) const
{
    const std::vector<FilterClause>& clauses = m_search.script.clauses;
    QList<int> untested;
    for (int index = 0; index < std::ssize(clauses); ++index) {
        const FilterClause& clause = clauses[index];
        std::vector<engine::Value> arguments{record};
        arguments.reserve(clause.arguments.size() + 1);
        for (const int slot : clause.arguments)
            arguments.push_back(m_search.frame.values[slot]);
        const auto holds =
            clause.query ? m_search.position.machine.evaluate(*clause.query, arguments) : std::nullopt;
        if (!holds)
            untested << index;
        else if (*holds != 1)
            return index;
    }
    return untested.size() == 1 ? untested.first() : -1;
}

QString Rejections::triedWords() const
{
    const SearchScript& script = m_search.script;
    //: A number of records, and what they are called: "8 spaces left", "8 spaces".
    return (m_isLater ? Tr::tr("%1 %2 left", "records") : Tr::tr("%1 %2", "a number of records"))
        .arg(QString::number(m_tried), m_tried == 1 ? script.one : script.many);
}

QList<Reason> Rejections::reasons() const
{
    const SearchScript& script = m_search.script;
    QList<Reason> reasons;
    for (auto group = m_byClause.begin(); group != m_byClause.end(); ++group) {
        const auto nameOf = [&](qsizetype index) {
            return m_search.position.recordName(script.table, group->at(index));
        };
        const bool isKnown = group.key() >= 0;
        //: Why records were passed over: "Oriente, Habana: did not qualify".
        const QString cause =
            isKnown ? script.clauses[group.key()].demand.denialOf(group->size()) : Tr::tr("did not qualify");
        reasons << lostReason(group->size(), nameOf, cause);
    }
    if (m_byClause.contains(-1))
        reasons.move(0, reasons.size() - 1);
    return reasons;
}

QString Rejections::noneWords() const
{
    const SearchScript& script = m_search.script;
    if (m_tried == 0)
        //: %1 is what the records of a sheet are called: "There are no spaces".
        return (m_isLater ? Tr::tr("There are no more %1") : Tr::tr("There are no %1")).arg(script.many);
    const bool hasOneCause = m_byClause.size() == 1 && m_byClause.firstKey() >= 0;
    const FilterClause* cause = hasOneCause ? &script.clauses[m_byClause.firstKey()] : nullptr;
    if (cause && (!cause->readsRecord || m_tried == 1))
        //: %1 is what a record is called, and %2 the cause: "No space qualifies: no resources".
        return Tr::tr("No %1 qualifies: %2")
            .arg(script.one, cause->readsRecord ? reasons().constFirst().text : cause->demand.denial);
    if (cause && cause->demand.isDenial)
        //: "Each of the 8 spaces has acted"
        return Tr::tr("Each of the %1 %2").arg(triedWords(), cause->demand.denial);
    // A part of the filter that is not about the record may be why the others failed.
    const bool isWhole = std::ranges::all_of(script.clauses, &FilterClause::readsRecord);
    const QString predicate = cause ? cause->demand.predicate : script.filter.predicate;
    if (predicate.isEmpty() || (!cause && !isWhole))
        //: %1 is a number of records: "None of the 8 spaces qualifies".
        return Tr::tr("None of the %1 qualifies").arg(triedWords());
    //: "None of the 8 spaces has a base"
    return Tr::tr("None of the %1 %2").arg(triedWords(), predicate);
}

Reason lostReason(qsizetype count, const std::function<QString(qsizetype)>& nameOf, const QString& cause)
{
    QStringList names;
    for (qsizetype index = 0; index < std::min(count, mostLosersNamed); ++index)
        names << nameOf(index);
    QString who = names.join(Tr::tr(", "));
    if (const auto more = static_cast<int>(count - names.size()); more > 0)
        //: %1 is a list of records.
        who = Tr::tr("%1 and %n more", "records", more).arg(who);
    return {Reason::Kind::Lost, Tr::tr("%1: %2").arg(who, cause), {}};
}

} // namespace clockmaker::game
