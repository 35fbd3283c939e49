#include "core/game/dashboard/armies.h"

#include <algorithm>

namespace clockmaker::campaign {
namespace {

constexpr Value mostStandsShown = 24;

Unit unitOf(const Reading& reading, Value record)
{
    const Value size = std::clamp<Value>(
        reading.value(Role::UnitStands, record) == none ? 1 : reading.number(Role::UnitStands, record), 0,
        mostStandsShown);
    const auto count = [&](Role role) { return std::clamp<Value>(reading.number(role, record), 0, size); };
    QList<Stand> stands(count(Role::UnitFled), Stand::Fled);
    const QList<Stand> last = QList<Stand>(count(Role::UnitRallying), Stand::Rallying) +
                              QList<Stand>(count(Role::UnitDestroyed), Stand::Destroyed);
    stands += QList<Stand>(std::max<Value>(0, size - stands.size() - last.size()), Stand::InField) + last;
    return {record, reading.name(Role::Units, record), stands};
}

Division divisionOf(const Reading& reading, Value commander, QList<Value> units)
{
    Division division{commander,
                      reading.name(Role::Commanders, commander),
                      reading.words(Role::CommanderCaption, commander).text,
                      reading.number(Role::Threshold, commander),
                      reading.number(Role::Hits, commander),
                      reading.number(Role::TestsDue, commander),
                      reading.number(Role::Carry, commander),
                      reading.value(Role::CommanderOut, commander) == 1};
    units.removeIf([&](Value unit) { return reading.value(Role::UnitCommander, unit) != commander; });
    std::ranges::sort(units, {},
                      [&](Value unit) { return std::pair(reading.number(Role::UnitOrder, unit), unit); });
    for (const Value record : std::as_const(units)) {
        const Unit unit = unitOf(reading, record);
        const QString kind =
            reading.page().find(Role::UnitKind) ? reading.shown(Role::UnitKind, record) : unit.name;
        if (division.lines.isEmpty() || division.lines.last().kind != kind)
            division.lines.append({kind});
        division.lines.last().units << unit;
        division.stands += static_cast<int>(unit.stands.size());
        division.inField += static_cast<int>(unit.stands.count(Stand::InField));
    }
    return division;
}

} // namespace

QList<Army> armiesOf(const Reading& reading)
{
    const QList<Value> commanders = reading.records(Role::Commanders);
    const QList<Value> units = reading.records(Role::Units);
    QList<Army> armies;
    for (const QList<Value> sides = reading.records(Role::Sides); const Value side : sides) {
        Army army{side, reading.name(Role::Sides, side), reading.words(Role::SideCaption, side).text};
        for (const Value commander : commanders) {
            if (reading.value(Role::CommanderSide, commander) != side)
                continue;
            army.divisions << divisionOf(reading, commander, units);
            army.testsDue += army.divisions.last().testsDue;
        }
        if (!army.divisions.isEmpty())
            armies << army;
    }
    return armies;
}

} // namespace clockmaker::campaign
