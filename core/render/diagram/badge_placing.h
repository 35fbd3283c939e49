#pragma once

#include <QList>
#include <QRectF>

namespace clockmaker {

/// Moves `wanted` sideways by the least distance that clears the obstacles and keeps it between `room`'s
/// sides. Returns it unchanged if that is impossible.
QRectF slidClear(const QRectF& wanted, const QList<QRectF>& obstacles, const QRectF& room);

} // namespace clockmaker
