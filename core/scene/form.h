#pragma once

#include "core/scene/move.h"

namespace clockmaker::scene {

/// What a flow has to be told before it starts: the record that it runs for, and its parameters.
struct Form {
    struct Choice {
        std::string label;
        std::string value;  ///< What goes into the move.
        std::string key{};  ///< A number. A record keeps its own as others come and go.
        bool isOut = false; ///< A record that is out of the game. These come last.

        bool operator==(const Choice&) const = default;
    };

    /// With choices, one of them is picked. Otherwise the value is typed.
    struct Field {
        std::string caption;
        std::string value{}; ///< What it holds at first.
        std::vector<Choice> choices{};
        engine::Value highestKey = 0; ///< As Prompt::highestKey.
        bool isSubject = false;       ///< The flow, or a loop in it, runs for this record.

        bool operator==(const Field&) const = default;
    };

    std::string title;
    std::vector<Field> fields{};

    bool operator==(const Form&) const = default;
};

/// The move with its form filled in: a value for each field.
inline Move withValues(Move move, std::vector<std::string> values)
{
    if (auto* action = std::get_if<TakeAction>(&move))
        action->values = std::move(values);
    else if (auto* again = std::get_if<Again>(&move))
        again->values = std::move(values);
    return move;
}

} // namespace clockmaker::scene
