#pragma once

#include "core/model/variable.h"

#include <variant>

namespace clockmaker {

struct SetValue {
    Expression target; ///< A variable, a local, or a column of a record: `man.loaded`.
    Expression value;

    bool operator==(const SetValue&) const = default;
};

struct AddAmount {
    Expression amount; ///< May be negative.
    Expression target;

    bool operator==(const AddAmount&) const = default;
};

struct MoveCard {
    Expression card;
    Name from; ///< Empty is the deck's second pile, where drawn cards go.
    Name to;   ///< Empty is its first.

    bool operator==(const MoveCard&) const = default;
};

/// Gathers every card into the first pile, counting the copies afresh.
struct RebuildDeck {
    Name deck;

    bool operator==(const RebuildDeck&) const = default;
};

struct AddRecord {
    Name sheet;
    Name as; ///< A local that is given the new record.
    QList<Argument> values;

    bool operator==(const AddRecord&) const = default;
};

/// The record leaves every count and search. Whatever still refers to it can read its last values.
struct RemoveRecord {
    Expression record;

    bool operator==(const RemoveRecord&) const = default;
};

/// Runs a flow and comes back when all its trails have ended.
struct RunFlow {
    Name flow;
    Expression subject; ///< Empty passes on the caller's.
    QList<Argument> arguments;
    bool alongside = false; ///< Start it as a trail of its own, and go on without waiting.

    bool operator==(const RunFlow&) const = default;
};

/// Puts a clock back to before its first turn.
struct RestartClock {
    Name clock;

    bool operator==(const RestartClock&) const = default;
};

/// Closes every trail, and stops the clocks.
struct EndGame {
    bool operator==(const EndGame&) const = default;
};

struct Effect {
    using Deed = std::variant<SetValue, AddAmount, MoveCard, RebuildDeck, AddRecord, RemoveRecord, RunFlow,
                              RestartClock, EndGame>;

    Deed deed;
    Expression when; ///< Empty is always.

    bool operator==(const Effect&) const = default;
};

} // namespace clockmaker
