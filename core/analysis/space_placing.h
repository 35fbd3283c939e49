#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// The usual distance between neighbouring spaces.
inline constexpr QPoint spacePitch(120, 90);

/// The two spaces that each record of `links` joins, by their positions in `spaces`; -1 for an unknown name.
QList<std::pair<int, int>> linkEnds(const Sheet& spaces, const Sheet& links);

/// Where each record of `spaces` is on its map. One that has no position gets a free one near its neighbours
/// in every sheet of links, and the same each time.
QList<QPoint> spacePositions(const Design& design, const Sheet& spaces);

} // namespace clockmaker
