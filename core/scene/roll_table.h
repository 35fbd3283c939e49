#pragma once

#include <optional>
#include <string>
#include <vector>

namespace clockmaker::scene {

/// A row of the table that is being rolled on.
struct RollRow {
    std::string faces;
    std::string caption;
    std::optional<double> chance; ///< Unknown if it depends on more dice, a question or a hidden value.

    bool operator==(const RollRow&) const = default;
};

/// What the card says of the dice that it asks for.
struct DiceCall {
    std::string name;      ///< "6D10".
    std::string call;      ///< Whose they are, and what for: "Scipio's heavy cavalry: 6D10, hitting on 1–2".
    std::string modifiers; ///< Sentences on what is added to them, and on the total that they must beat.
    /// The text that the dice stand in, as far as it is known: "The man fires at D6 enemies". Else empty.
    std::string text;
    std::vector<RollRow> rows;

    bool operator==(const DiceCall&) const = default;
};

} // namespace clockmaker::scene
