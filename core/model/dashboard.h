#pragma once

#include "core/model/variable.h"

namespace clockmaker {

/// An input that a panel needs from the design. RoleInfo says what each role accepts.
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

/// Assigns a part of the design to a role. The role's sort says which members are used.
struct RoleBinding {
    enum class Mark { None, Swords, Up, Down, Ban, Equal, Link, Person, Flag, Tick, Warning };

    DashboardRole role = DashboardRole::Heading;
    Name name;        ///< A sheet, column or action, or an outcome's tag.
    Expression value; ///< A value; or, for words and actions, the condition under which they are offered.
    Text text;
    QString label; ///< Its label in the panel. Empty uses the named part's title.
    Mark mark = Mark::None;

    bool operator==(const RoleBinding&) const = default;
};

struct DashboardPanel {
    enum class Kind { Map, Matrix, Envoys, Dispatches, History, Stages, HitSheets };

    Kind kind = Kind::Map;
    QString title;       ///< Empty uses the default for its kind.
    int width = 30;      ///< Its relative width in the row.
    bool beside = false; ///< It is in the same row as the previous panel.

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
