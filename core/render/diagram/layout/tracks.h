#pragma once

#include "core/render/diagram/layout/box_index.h"
#include "core/render/diagram/layout/spacing.h"

#include <span>

namespace clockmaker {

/// The horizontal segment that one or more arrows share, just above the boxes that they enter.
struct Bus {
    qreal floor = 0; ///< The top of those boxes.
    qreal left = 0;
    qreal right = 0;
    bool rightwards = false;
    qreal y = 0;
};

/// Gives each bus its height, so that those above one rank neither lie on each other nor cross needlessly.
void assignTracks(std::span<Bus> buses, const BoxIndex& boxes, const DiagramSpacing& spacing);

} // namespace clockmaker
