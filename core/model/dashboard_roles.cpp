#include "core/model/dashboard_roles.h"

#include "core/base/tr.h"

#include <algorithm>

namespace clockmaker {

RoleInfo roleInfo(DashboardRole role)
{
    using enum DashboardRole;
    using Sort = RoleInfo::Sort;
    constexpr auto number = ValueType::Kind::Number;
    constexpr auto yesNo = ValueType::Kind::YesNo;
    constexpr auto text = ValueType::Kind::Text;
    constexpr auto oneOf = ValueType::Kind::OneOf;
    switch (role) {
    case Heading: return {Tr::tr("Heading"), Sort::Words};
    case RunLabel: return {Tr::tr("Words on the main button"), Sort::Words};
    case IdleText: return {Tr::tr("Words while its clock stands"), Sort::Words};
    case PageAction: return {Tr::tr("Action of the page"), Sort::Action};
    case Parties: return {Tr::tr("Sheet of parties"), Sort::Sheet};
    case PartyColour: return {Tr::tr("Party's colour"), Sort::Column, Parties, text};
    case PartyPlayed: return {Tr::tr("Party is the player's own"), Sort::Column, Parties, yesNo};
    case PartyX: return {Tr::tr("Place across the map"), Sort::Column, Parties, number};
    case PartyY: return {Tr::tr("Place down the map"), Sort::Column, Parties, number};
    case PartyCaption: return {Tr::tr("Words under a party's name"), Sort::Words, Parties};
    case PartyAction: return {Tr::tr("Action of a party"), Sort::Action, Parties};
    case Due: return {Tr::tr("Something that a party has due"), Sort::Words, Parties};
    case DueAction: return {Tr::tr("Way to settle what is due"), Sort::Action, Parties};
    case Pairs: return {Tr::tr("Sheet of pairs"), Sort::Sheet};
    case Level: return {Tr::tr("Level of a pair"), Sort::Column, Pairs, number};
    case ComingLevel: return {Tr::tr("Level once pending changes land"), Sort::Value, Pairs, number};
    case LevelName: return {Tr::tr("Name of a level, from the lowest"), Sort::Entry};
    case Neighbours: return {Tr::tr("The two are neighbours"), Sort::Column, Pairs, yesNo};
    case Exposed: return {Tr::tr("A flank is exposed to the other"), Sort::Value, Parties, yesNo, {}, true};
    case Supported:
        return {Tr::tr("An ally gives support against the other"), Sort::Value, Parties, yesNo, {}, true};
    case BarredUntil:
        return {Tr::tr("Last turn of a ban at the other's court"), Sort::Value, Parties, number, {}, true};
    case Envoys: return {Tr::tr("Sheet of envoys"), Sort::Sheet};
    case EnvoyOwner: return {Tr::tr("Party that an envoy serves"), Sort::Column, Envoys, oneOf, Parties};
    case EnvoyRank: return {Tr::tr("Envoy's rank"), Sort::Value, Envoys};
    case EnvoyDie: return {Tr::tr("Sides of an envoy's die"), Sort::Column, Envoys, number};
    case EnvoyPost: return {Tr::tr("Party that he is posted to"), Sort::Column, Envoys, oneOf, Parties};
    case EnvoyTurns: return {Tr::tr("His turns in place"), Sort::Value, Envoys, number};
    case EnvoyInfluence: return {Tr::tr("His influence"), Sort::Column, Envoys, number};
    case EnvoyRival: return {Tr::tr("The other is his rival"), Sort::Value, Envoys, yesNo, {}, true};
    case EnvoyAction: return {Tr::tr("Action of an envoy"), Sort::Action, Envoys};
    case Headline: return {Tr::tr("Outcome that makes a headline"), Sort::Outcome};
    case Dispatch: return {Tr::tr("Outcome that makes a dispatch"), Sort::Outcome};
    case SmallMatter: return {Tr::tr("Outcome that is a smaller matter"), Sort::Outcome};
    case Trend: return {Tr::tr("Number to chart turn by turn"), Sort::Entry, {}, number};
    case Log: return {Tr::tr("Sheet to chart"), Sort::Sheet};
    case LogTurn: return {Tr::tr("Its turn"), Sort::Value, Log, number};
    case LogSeries: return {Tr::tr("Number to chart from it"), Sort::Entry, Log, number};
    case Stage: return {Tr::tr("Number of the present stage"), Sort::Value, {}, number};
    case StageName: return {Tr::tr("Name of a stage, from the first"), Sort::Entry};
    case NextStage: return {Tr::tr("Action that goes to the next stage"), Sort::Action};
    case Sides: return {Tr::tr("Sheet of sides"), Sort::Sheet};
    case SideCaption: return {Tr::tr("Words beside a side's name"), Sort::Words, Sides};
    case SideAction: return {Tr::tr("Action of a side"), Sort::Action, Sides};
    case Commanders: return {Tr::tr("Sheet of commanders"), Sort::Sheet};
    case CommanderSide: return {Tr::tr("Commander's side"), Sort::Column, Commanders, oneOf, Sides};
    case CommanderCaption: return {Tr::tr("Words beside his name"), Sort::Words, Commanders};
    case Threshold: return {Tr::tr("Hits in one block"), Sort::Column, Commanders, number};
    case Hits: return {Tr::tr("His hits"), Sort::Column, Commanders, number};
    case TestsDue: return {Tr::tr("His tests due"), Sort::Value, Commanders, number};
    case Carry: return {Tr::tr("Hits that carry over"), Sort::Value, Commanders, number};
    case CommanderOut: return {Tr::tr("He is out of the battle"), Sort::Value, Commanders, yesNo};
    case HitAction: return {Tr::tr("Button on his card"), Sort::Action, Commanders};
    case CommanderAction: return {Tr::tr("Action in his menu"), Sort::Action, Commanders};
    case Units: return {Tr::tr("Sheet of units"), Sort::Sheet};
    case UnitCommander: return {Tr::tr("Unit's commander"), Sort::Column, Units, oneOf, Commanders};
    case UnitKind: return {Tr::tr("Its kind"), Sort::Value, Units};
    case UnitOrder: return {Tr::tr("Its place in the order"), Sort::Value, Units, number};
    case UnitStands: return {Tr::tr("Its stands at full strength"), Sort::Column, Units, number};
    case UnitFled: return {Tr::tr("Stands that have fled"), Sort::Column, Units, number};
    case UnitRallying: return {Tr::tr("Stands that may come back"), Sort::Column, Units, number};
    case UnitDestroyed: return {Tr::tr("Stands destroyed"), Sort::Column, Units, number};
    case UnitAction: return {Tr::tr("Action of a unit"), Sort::Action, Units};
    }
    return {};
}

PanelInfo panelInfo(DashboardPanel::Kind kind)
{
    using enum DashboardRole;
    using Kind = DashboardPanel::Kind;
    switch (kind) {
    case Kind::Map:
        return {Tr::tr("Map"),
                {Parties, Pairs, Level},
                {LevelName, ComingLevel, Neighbours, Exposed, Supported, PartyCaption, PartyColour,
                 PartyPlayed, PartyX, PartyY, PartyAction}};
    case Kind::Matrix: return {Tr::tr("Relations"), {Parties, Pairs, Level}, {LevelName, ComingLevel}};
    case Kind::Envoys:
        return {Tr::tr("Envoys"),
                {Parties, Envoys, EnvoyOwner, EnvoyPost},
                {EnvoyRank, EnvoyDie, EnvoyTurns, EnvoyInfluence, EnvoyRival, EnvoyAction, BarredUntil,
                 PartyAction}};
    case Kind::Dispatches:
        return {Tr::tr("Dispatches"), {}, {Headline, Dispatch, SmallMatter, Parties, Due, DueAction}};
    case Kind::History: return {Tr::tr("History"), {}, {Trend, Log, LogTurn, LogSeries}};
    case Kind::Stages: return {Tr::tr("Stages"), {Stage, StageName}, {NextStage}};
    case Kind::HitSheets:
        return {Tr::tr("Hit sheets"),
                {Sides, Commanders, CommanderSide, Threshold, Hits},
                {TestsDue, Carry, CommanderOut, CommanderCaption, HitAction, CommanderAction, SideCaption,
                 SideAction, Units, UnitCommander, UnitKind, UnitOrder, UnitStands, UnitFled, UnitRallying,
                 UnitDestroyed, UnitAction}};
    }
    return {};
}

QList<DashboardRole> rolesOfEveryPage()
{
    return {DashboardRole::Heading, DashboardRole::RunLabel, DashboardRole::IdleText,
            DashboardRole::PageAction};
}

const RoleBinding* bindingOf(const DashboardPage& page, DashboardRole role)
{
    const auto found = std::ranges::find(page.roles, role, &RoleBinding::role);
    return found == page.roles.end() ? nullptr : &*found;
}

} // namespace clockmaker
