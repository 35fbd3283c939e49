#pragma once

#include "core/model/variable.h"

namespace clockmaker {

/// Something that a panel needs to be told. RoleInfo says what each one takes.
enum class DashboardRole {
    Heading,
    RunLabel,
    IdleText,
    PageAction,
    Parties,
    PartyColour,
    PartyPlayed,
    PartyX,
    PartyY,
    PartyCaption,
    PartyAction,
    Due,
    DueAction,
    Pairs,
    Level,
    ComingLevel,
    LevelName,
    Neighbours,
    Exposed,
    Supported,
    BarredUntil,
    Envoys,
    EnvoyOwner,
    EnvoyRank,
    EnvoyDie,
    EnvoyPost,
    EnvoyTurns,
    EnvoyInfluence,
    EnvoyRival,
    EnvoyAction,
    Headline,
    Dispatch,
    SmallMatter,
    Trend,
    Log,
    LogTurn,
    LogSeries,
    Stage,
    StageName,
    NextStage,
    Sides,
    SideCaption,
    SideAction,
    Commanders,
    CommanderSide,
    CommanderCaption,
    Threshold,
    Hits,
    TestsDue,
    Carry,
    CommanderOut,
    HitAction,
    CommanderAction,
    Units,
    UnitCommander,
    UnitKind,
    UnitOrder,
    UnitStands,
    UnitFled,
    UnitRallying,
    UnitDestroyed,
    UnitAction,
};

/// Gives a role to a part of the design. The role's sort says which members count.
struct RoleBinding {
    enum class Mark { None, Swords, Up, Down, Ban, Equal, Link, Person, Flag, Tick, Warning };

    DashboardRole role = DashboardRole::Heading;
    Name name;        ///< A sheet, column or action, or an outcome's tag.
    Expression value; ///< A value; or, for words and actions, the condition under which they are offered.
    Text text;
    QString label; ///< What the panel calls it. Empty is the title of what is named.
    Mark mark = Mark::None;

    bool operator==(const RoleBinding&) const = default;
};

struct DashboardPanel {
    enum class Kind { Map, Matrix, Envoys, Dispatches, History, Stages, HitSheets };

    Kind kind = Kind::Map;
    QString title;       ///< Empty is the usual one for its kind.
    int width = 30;      ///< Its share of the row.
    bool beside = false; ///< It stands in the same row as the panel before it.

    bool operator==(const DashboardPanel&) const = default;
};

/// One tab of Campaign mode. Its panels share its roles.
struct DashboardPage : Item {
    Name clock; ///< The one that its main button advances. Empty is the main clock.
    QList<DashboardPanel> panels;
    QList<RoleBinding> roles;

    bool operator==(const DashboardPage&) const = default;
};

/// What Campaign mode shows for a design.
struct Dashboard {
    QList<DashboardPage> pages;

    bool operator==(const Dashboard&) const = default;
};

} // namespace clockmaker
