#pragma once

#include <QList>
#include <QRectF>

namespace clockmaker {

/// `wanted`, slid sideways by the least that clears the obstacles and keeps it within `room`'s sides. Where
/// nothing does, it stays.
QRectF slidClear(const QRectF& wanted, const QList<QRectF>& obstacles, const QRectF& room);

} // namespace clockmaker
