#include "core/render/diagram/badge_placing.h"

#include <algorithm>
#include <cmath>

namespace clockmaker {

QRectF slidClear(const QRectF& wanted, const QList<QRectF>& obstacles, const QRectF& room)
{
    QList<qreal> shifts{0};
    for (const QRectF& obstacle : obstacles)
        shifts << std::floor(obstacle.left() - wanted.right()) << std::ceil(obstacle.right() - wanted.left());
    std::ranges::sort(shifts, {}, [](qreal shift) { return std::abs(shift); });
    for (const qreal shift : std::as_const(shifts)) {
        const QRectF slid = wanted.translated(shift, 0);
        const auto isInTheWay = [&slid](const QRectF& obstacle) { return obstacle.intersects(slid); };
        if (slid.left() >= room.left() && slid.right() <= room.right() &&
            std::ranges::none_of(obstacles, isInTheWay))
            return slid;
    }
    return wanted;
}

} // namespace clockmaker
