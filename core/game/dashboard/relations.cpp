#include "core/game/dashboard/relations.h"

#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker::campaign {

QString LevelScale::describe(Value level) const
{
    return level == none ? QStringLiteral("?") : (QString::number(level) + u' ' + nameOf(level)).trimmed();
}

int LevelScale::grade(Value level) const
{
    constexpr int worst = 5;
    if (level == none || most <= least)
        return worst / 2;
    return qRound(worst * static_cast<double>(std::clamp(level, least, most) - least) /
                  static_cast<double>(most - least));
}

LevelScale levelScaleOf(const PageValues& pageValues)
{
    LevelScale scale;
    for (const BoundRole& name : pageValues.page().all(Role::LevelName))
        scale.names << name.label;
    if (const BoundRole* level = pageValues.page().find(Role::Level)) {
        constexpr Value usualCount = 6;
        const auto bounded = [](Value value) {
            return std::clamp(value, -engine::largestNumber, engine::largestNumber);
        };
        scale.least = bounded(level->column->least.value_or(1));
        scale.most = bounded(level->column->most.value_or(
            scale.least - 1 + (scale.names.isEmpty() ? usualCount : scale.names.size())));
    }
    return scale;
}

QString Relations::describe(qsizetype first, qsizetype second) const
{
    const Tie& said = tie(first, second);
    QStringList lines{
        Tr::tr("%1 and %2: %3.").arg(parties[first].name, parties[second].name, scale.describe(said.level))};
    if (said.before != said.level)
        lines << Tr::tr("It was %1 when the turn began.").arg(scale.describe(said.before));
    if (said.coming != said.level)
        lines << Tr::tr("It will be %1 when the changes land.").arg(scale.describe(said.coming));
    if (said.neighbours)
        lines << Tr::tr("They are neighbours.");
    for (const auto& [one, other] : {std::pair(first, second), {second, first}}) {
        if (tie(one, other).exposed)
            lines << Tr::tr("%1 has a flank exposed to %2.").arg(parties[one].name, parties[other].name);
        if (tie(one, other).supported)
            lines
                << Tr::tr("%1 has an ally's support against %2.").arg(parties[one].name, parties[other].name);
    }
    return lines.join(u' ');
}

Relations relationsOf(const PageValues& now, const PageValues* before)
{
    Relations relations{.scale = levelScaleOf(now)};
    const QList<Value> records = now.records(Role::Parties).mid(0, Relations::mostParties);
    for (const Value record : records) {
        const auto place = [&](Role role) {
            return static_cast<int>(std::clamp<Value>(now.number(role, record), 0, Relations::mapExtent));
        };
        const QPoint spot(place(Role::PartyX), place(Role::PartyY));
        relations.parties.append(
            {record, now.name(Role::Parties, record), now.shown(Role::PartyColour, record),
             now.value(Role::PartyPlayed, record) == 1, spot.isNull() ? std::nullopt : std::optional(spot),
             now.words(Role::PartyCaption, record)});
        for (const Value other : records) {
            Relations::Tie& tie = relations.ties.emplace_back();
            tie.record = now.pair(record, other);
            tie.level = tie.before = tie.coming = now.value(Role::Level, tie.record);
            if (tie.level == none)
                continue;
            if (const Value earlier = before ? before->value(Role::Level, before->pair(record, other)) : none;
                earlier != none)
                tie.before = earlier;
            if (const Value coming = now.value(Role::ComingLevel, tie.record); coming != none)
                tie.coming = coming;
            else
                tie.coming = now.coming(Role::Level, tie.record);
            tie.neighbours = now.value(Role::Neighbours, tie.record) == 1;
            tie.exposed = now.value(Role::Exposed, record, other) == 1;
            tie.supported = now.value(Role::Supported, record, other) == 1;
        }
    }
    return relations;
}

} // namespace clockmaker::campaign
