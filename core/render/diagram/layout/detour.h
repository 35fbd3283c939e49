#pragma once

#include "core/render/diagram/layout/box_index.h"

namespace clockmaker {

/// A short route of horizontal and vertical segments, with few bends, between two points outside the boxes.
/// It keeps `clearance` where it can. Each point tried costs one of `effort`. Empty if there is no route, or
/// the effort runs out.
QPolygonF findDetour(const BoxIndex& boxes, QPointF from, QPointF to, qreal clearance, int& effort);

} // namespace clockmaker
