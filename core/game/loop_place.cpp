// The words for how far a frame's loops have got.

#include "core/base/tr.h"
#include "core/game/pass_counts.h"
#include "core/game/passes.h"
#include "core/game/script/script.h"
#include "core/game/script/search_script.h"
#include "core/game/secret_reads.h"

#include <algorithm>

namespace clockmaker::game {
namespace {

constexpr qsizetype mostLoopsPlaced = 4;
constexpr int mostCallersSearched = 64;

/// One loop's part of the line.
struct PassPlace {
    QString name;
    QString laterName;        ///< As it stands after another loop's part, if that is different.
    bool isRecord = false;    ///< Its name says something even with no number.
    engine::Value number = 0; ///< Zero if it is unknown or secret.
    engine::Value total = 0;
    bool mayStopShort = false;
};

class PassPlacer {
public:
    PassPlacer(const Position& position, const engine::Frame& caller)
        : m_position(position), m_caller(caller), m_code(position.compiled->program.code),
          m_site(position.compiled->site(m_code[caller.next - 1].site))
    {}

    bool isSecret() const { return m_site.secret; }

    PassPlace placeIn(const RunningLoop& loop) const
    {
        PassPlace place = loop.isCounted ? counted(loop) : listed(loop);
        engine::Address start = loop.head;
        while (start > 0 && m_code[start].op != engine::Op::EnterStep)
            --start;
        if (place.number < 1 || place.number > place.total ||
            mayReadSecret(m_position, m_caller, start, loop.head))
            place.number = 0;
        return place;
    }

private:
    const SearchScript& search() const
    {
        return m_position.script->search(m_site.place.flow, m_site.place.step);
    }
    bool isOfEach(const RunningLoop& loop) const { return loop.finder == m_site.place.step.value; }

    PassPlace counted(const RunningLoop& loop) const
    {
        const engine::Value total = passCountOf(m_position, m_caller).value_or(PassCount{}).total;
        const engine::Value left = m_caller.values[loop.slot];
        PassPlace place{.number = total > left ? total - left : 0, .total = total};
        if (isOfEach(loop)) {
            place.name = search().passTitle;
            place.laterName = search().passNoun;
        } else if (loop.finder != 0) {
            place.name = m_position.symbols().flows[m_code[m_caller.next - 1].a].title;
        } else if (const int slot = search().recordSlot;
                   slot >= 0 && !isSecretSlot(m_position, m_caller, slot)) {
            place.name = m_position.recordName(search().table, m_caller.values[slot]);
            place.isRecord = true;
            place.mayStopShort = search().kind == SearchScript::Kind::UpTo;
        }
        return place;
    }

    PassPlace listed(const RunningLoop& loop) const
    {
        const engine::Value index = m_caller.values[loop.slot];
        const engine::Value total = std::ssize(m_caller.candidates);
        const int table = isOfEach(loop) ? search().table : tableListedBefore(loop.head);
        if (table < 0 || index < 0 || index >= total ||
            (isOfEach(loop) && isSecretSlot(m_position, m_caller, search().recordSlot)))
            return {};
        // An effect tests its filter as it goes, so the number of its passes is not known.
        const auto tests = std::ranges::count(m_code.begin() + loop.head, m_code.begin() + m_caller.next,
                                              engine::Op::JumpUnless, &engine::Instruction::op);
        return {.name = m_position.recordName(table, m_caller.candidates[index].record),
                .isRecord = true,
                .number = isOfEach(loop) || tests == 1 ? index + 1 : 0,
                .total = total};
    }

    int tableListedBefore(engine::Address head) const
    {
        while (head > 0 && m_code[head].op != engine::Op::NextRecord)
            --head;
        return m_code[head].op == engine::Op::NextRecord ? m_code[head].c : -1;
    }

    const Position& m_position;
    const engine::Frame& m_caller;
    const std::vector<engine::Instruction>& m_code;
    const SiteInfo& m_site;
};

QString wordsForPass(const PassPlace& place, bool isFirst)
{
    const QString& name = isFirst || place.laterName.isEmpty() ? place.name : place.laterName;
    if (place.number == 0)
        return name;
    //: A pass of a loop: "Shell 2 of 3".
    QString pattern = Tr::tr("%1 %2 of %3");
    if (place.mayStopShort)
        //: A pass of a loop that may end sooner: "Sierra, 2 of up to 3".
        pattern = Tr::tr("%1, %2 of up to %3");
    else if (place.isRecord)
        //: A pass of a loop over records: "Dirk, 2 of 5".
        pattern = Tr::tr("%1, %2 of %3");
    return pattern.arg(name, QString::number(place.number), QString::number(place.total));
}

} // namespace

QString loopPlace(const Position& position, const engine::Frame& frame)
{
    QList<PassPlace> places;
    int parent = frame.parent;
    for (int depth = 0; parent >= 0 && depth < mostCallersSearched && places.size() < mostLoopsPlaced;
         ++depth) {
        const engine::Frame& caller = position.state().frames[parent];
        parent = caller.parent;
        const PassPlacer placer(position, caller);
        if (placer.isSecret())
            continue;
        for (const RunningLoop& loop : loopsOfCaller(position.compiled->program, caller)) {
            if (const PassPlace place = placer.placeIn(loop);
                !place.name.isEmpty() && (place.isRecord || (place.number > 0 && place.total > 1)))
                places.prepend(place);
        }
    }
    QStringList parts;
    for (const PassPlace& place : std::as_const(places))
        parts << wordsForPass(place, parts.isEmpty());
    return parts.join(QStringLiteral(" › "));
}

} // namespace clockmaker::game
