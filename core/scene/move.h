#pragma once

#include "core/engine/value.h"

#include <string>
#include <variant>
#include <vector>

/// What a view sends back to the game. A move is meant for the scene that offered it.
namespace clockmaker::scene {

/// The program rolls or draws.
struct Roll {
    bool operator==(const Roll&) const = default;
};

/// The player's own dice, in the order that they were thrown.
struct GiveDice {
    std::vector<std::int64_t> faces;

    bool operator==(const GiveDice&) const = default;
};

/// What the player's own dice came to.
struct GiveTotal {
    engine::Value total = 0;

    bool operator==(const GiveTotal&) const = default;
};

/// A row, a record, a card, or yes or no.
struct Choose {
    engine::Value value = 0;

    bool operator==(const Choose&) const = default;
};

/// The first `untrue` lines of a list are not true; with `nextIsTrue`, the one after them is.
struct ReadLines {
    int untrue = 0;
    bool nextIsTrue = false;

    bool operator==(const ReadLines&) const = default;
};

/// An answer as the player typed it.
struct Type {
    std::string text;

    bool operator==(const Type&) const = default;
};

/// One of the ways on for a paused trail, by its position.
struct Resume {
    engine::TrailId trail{};
    int remedy = 0;

    bool operator==(const Resume&) const = default;
};

struct NextTurn {
    int clock = 0;
    bool assumeEvents = false; ///< For a game in which the program plays every side.

    bool operator==(const NextTurn&) const = default;
};

struct Report {
    engine::TrailId trail{};
    int event = 0;

    bool operator==(const Report&) const = default;
};

/// One of the design's actions, by its position.
struct TakeAction {
    int action = 0;
    std::vector<std::string> values{}; ///< One for each field of its form.

    bool operator==(const TakeAction&) const = default;
};

/// Runs the flow that has just ended once more, in the same game.
struct Again {
    std::vector<std::string> values{}; ///< One for each field of its form.

    bool operator==(const Again&) const = default;
};

/// Corrects a variable; or, with a table, a column of one of its records.
struct SetValue {
    int index = 0; ///< Among the globals, or the table's columns.
    std::string value;
    int table = -1;
    engine::Value record = engine::none;

    bool operator==(const SetValue&) const = default;
};

/// A move that is for whoever holds the game to carry out.
enum class HostCommand { StopPlaying, NewGame };

using Move = std::variant<Roll, GiveDice, GiveTotal, Choose, ReadLines, Type, Resume, NextTurn, Report,
                          TakeAction, Again, SetValue, HostCommand>;

/// A move with its words and its key.
struct Offer {
    std::string label;
    Move move;
    std::string key{};            ///< A number or a letter, or empty.
    std::string detail{};         ///< A few lesser words beside the label.
    bool needsConfirming = false; ///< Its key only proposes it.

    bool operator==(const Offer&) const = default;
};

} // namespace clockmaker::scene
