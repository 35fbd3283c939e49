#pragma once

#include "core/scene/mark.h"
#include "core/scene/move.h"

namespace clockmaker::scene {

/// Where the game stands: its turn, its trails, and the actions that can be taken.
struct Progress {
    bool operator==(const Progress&) const = default;
};

} // namespace clockmaker::scene
