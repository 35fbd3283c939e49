#pragma once

#include "core/model/effect.h"

namespace clockmaker {

/// Begins once every trail is waiting or has ended.
struct Phase {
    ItemId id;
    QString title;
    Text text;
    Expression when; ///< Empty means every turn.
    Name flow;       ///< Started as a new trail. May be empty.
    QString note;
    Shared<Paper> paper{};

    bool operator==(const Phase&) const = default;
};

/// Names the turns: Spring 1704, Summer 1704…
struct Calendar {
    QStringList periods;
    std::optional<std::int64_t> firstYear;

    bool operator==(const Calendar&) const = default;
};

/// Counts turns, and its name is the word for one: "move", "bound". A design's first clock is the main one,
/// and is in turn 1 when a game begins; the others are at 0.
struct Clock : Item {
    QList<Phase> phases;
    Expression runsWhile; ///< It can be advanced only while this holds. Empty means always.
    Calendar calendar;

    bool operator==(const Clock&) const = default;
};

/// A flow that the player may start at any time, giving its subject and parameters.
struct Action : Item {
    Name flow;
    Expression when; ///< Empty means always.

    bool operator==(const Action&) const = default;
};

/// Tested after the effects of each step and row. When its condition has turned from no to yes, its flow runs
/// before the trail goes on.
struct Trigger : Item {
    Expression when; ///< Holds no dice or questions.
    Name flow;
    bool once = false;

    bool operator==(const Trigger&) const = default;
};

} // namespace clockmaker
