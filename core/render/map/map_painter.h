#pragma once

#include "core/render/map/space_map.h"
#include "core/render/theme/theme.h"

class QPainter;

namespace clockmaker {

/// What differs from one view of a map to another.
struct MapMarks {
    ItemId selected{};               ///< A space or a link.
    ItemId ringed{};                 ///< The space under the pointer, or that a link would join.
    std::optional<QLineF> dragged{}; ///< From a space to where it is being dragged.
    QRectF visible{};                ///< If not empty, nothing else need be painted.
    qreal magnification = 1;         ///< Of spaces and words, so that they can be read from far out.
    bool showsWords = true;
    bool isGrey = false; ///< The picture loses its colours.
};

/// Paints in map units, for screen and paper alike.
void paintSpaceMap(QPainter& painter, const SpaceMap& map, const Theme& theme, const MapMarks& marks = {});

} // namespace clockmaker
