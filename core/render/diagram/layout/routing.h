#pragma once

#include "core/render/diagram/layout/box_index.h"
#include "core/render/diagram/layout/spacing.h"

#include <optional>
#include <span>

namespace clockmaker {

/// An arrow to be routed between two boxes.
struct Connection {
    int from = 0;
    int to = 0;
    std::optional<qreal> leaveAt; ///< How far down its side it leaves the box. Empty is by the bottom.
    std::optional<qreal> enterAt; ///< How far down its side it enters. Empty is by the top.
    bool fromBand = false;        ///< See routeAroundBands().

    bool operator==(const Connection&) const = default;
};

/// A route of horizontal and vertical segments for each connection, between the edges of two boxes. Those
/// from one box must be adjacent, in the order of its rows. The boxes may be anywhere: a route crosses one
/// only when the search for a detour gives up, or the boxes are too close to pass between.
std::vector<QPolygonF> routeConnections(const BoxIndex& boxes, std::span<const Connection> connections,
                                        const DiagramSpacing& spacing);

} // namespace clockmaker
