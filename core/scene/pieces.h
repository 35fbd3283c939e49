#pragma once

#include "core/scene/move.h"

namespace clockmaker::scene {

/// The counters, rosters, decks, tracks and maps.
struct Pieces {
    bool operator==(const Pieces&) const = default;
};

} // namespace clockmaker::scene
