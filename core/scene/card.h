#pragma once

#include "core/scene/mark.h"
#include "core/scene/roll_table.h"

namespace clockmaker::scene {

/// The results of the last move, and then what is asked.
struct Card {
    std::string place; ///< In the loops around the step: "Flak 1 of 3 › shell 2 of 3".
    std::optional<DiceCall> dice;

    bool operator==(const Card&) const = default;
};

} // namespace clockmaker::scene
