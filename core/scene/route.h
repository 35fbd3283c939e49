#pragma once

#include "core/scene/mark.h"

#include <cstdint>
#include <vector>

namespace clockmaker::scene {

/// How the chosen trail came to where it is. Flows and steps are given by their ids, of which zero is none.
struct Route {
    struct Stage {
        Mark mark;
        std::string heading;
        std::string when; ///< For whom, and in which turn.

        bool operator==(const Stage&) const = default;
    };

    std::vector<Stage> stages; ///< The last few, oldest first. Never empty.

    std::uint32_t flow = 0;             ///< The one whose chart says most about it.
    std::vector<std::uint32_t> passed;  ///< Its steps that the trail has passed, oldest first.
    std::uint32_t present = 0;          ///< Its step that the trail is at.
    std::vector<std::uint32_t> waiting; ///< The steps at which trails wait.

    bool operator==(const Route&) const = default;
};

} // namespace clockmaker::scene
