#include "core/game/dashboard/armies.h"

#include <algorithm>

namespace clockmaker::campaign {
namespace {

constexpr Value mostStandsShown = 24;

Unit unitOf(const PageValues& pageValues, Value record)
{
    const Value full = pageValues.value(Role::UnitStands, record);
    const Value size = full == none ? 1 : std::clamp<Value>(full, 0, mostStandsShown);
    const auto count = [&](Role role) { return std::clamp<Value>(pageValues.number(role, record), 0, size); };
    QList<Stand> stands(count(Role::UnitFled), Stand::Fled);
    const QList<Stand> last = QList<Stand>(count(Role::UnitRallying), Stand::Rallying) +
                              QList<Stand>(count(Role::UnitDestroyed), Stand::Destroyed);
    stands += QList<Stand>(std::max<Value>(0, size - stands.size() - last.size()), Stand::InField) + last;
    return {record, pageValues.name(Role::Units, record), stands};
}

Division divisionOf(const PageValues& pageValues, Value commander)
{
    Division division{commander,
                      pageValues.name(Role::Commanders, commander),
                      pageValues.words(Role::CommanderCaption, commander).text,
                      pageValues.number(Role::Threshold, commander),
                      pageValues.number(Role::Hits, commander),
                      pageValues.number(Role::TestsDue, commander),
                      pageValues.number(Role::Carry, commander),
                      pageValues.value(Role::CommanderOut, commander) == 1};
    QList<Value> units = pageValues.recordsOf(commander, Role::UnitCommander);
    std::ranges::sort(units, {},
                      [&](Value unit) { return std::pair(pageValues.number(Role::UnitOrder, unit), unit); });
    for (const Value record : std::as_const(units)) {
        const Unit unit = unitOf(pageValues, record);
        const QString kind =
            pageValues.page().find(Role::UnitKind) ? pageValues.shown(Role::UnitKind, record) : unit.name;
        if (division.lines.isEmpty() || division.lines.last().kind != kind)
            division.lines.append({kind});
        division.lines.last().units << unit;
        division.stands += static_cast<int>(unit.stands.size());
        division.inField += static_cast<int>(unit.stands.count(Stand::InField));
    }
    return division;
}

} // namespace

QList<Army> armiesOf(const PageValues& pageValues)
{
    QList<Army> armies;
    for (const Value side : pageValues.records(Role::Sides)) {
        Army army{side, pageValues.name(Role::Sides, side), pageValues.words(Role::SideCaption, side).text};
        for (const Value commander : pageValues.recordsOf(side, Role::CommanderSide)) {
            army.divisions << divisionOf(pageValues, commander);
            army.testsDue += army.divisions.last().testsDue;
        }
        if (!army.divisions.isEmpty())
            armies << army;
    }
    return armies;
}

} // namespace clockmaker::campaign
