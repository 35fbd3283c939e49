#pragma once

#include "core/render/diagram/layout/box_index.h"

namespace clockmaker {

/// A short line of level and upright pieces, with few bends, between two points outside the boxes. It keeps
/// `clearance` from the boxes where it can. Each point tried takes one from `effort`. Empty when there is no
/// way, or the effort runs out.
QPolygonF findDetour(const BoxIndex& boxes, QPointF from, QPointF to, qreal clearance, int& effort);

} // namespace clockmaker
