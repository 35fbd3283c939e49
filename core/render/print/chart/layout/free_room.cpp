#include "core/render/print/chart/layout/free_room.h"

#include "core/render/print/chart/search/arrow_router.h"

#include <algorithm>

namespace clockmaker::print {

QRectF keptWithin(QRectF area, const QRectF& room)
{
    area.setSize(area.size().boundedTo(room.size()));
    area.moveTo(std::max(room.left(), std::min(area.left(), room.right() - area.width())),
                std::max(room.top(), std::min(area.top(), room.bottom() - area.height())));
    return area;
}

bool FreeRoom::isFree(const QRectF& area, qreal apart) const
{
    return std::ranges::none_of(taken, [&](const QRectF& other) { return comesWithin(area, other, apart); });
}

std::optional<QRectF> FreeRoom::nearestTo(const QRectF& area, qreal gap, qreal leastGap) const
{
    std::vector<qreal> xs{area.left(), bounds.left()};
    std::vector<qreal> ys{area.top(), bounds.top()};
    for (const QRectF& other : taken) {
        xs.insert(xs.end(), {other.right() + gap, other.left() - gap - area.width()});
        ys.insert(ys.end(), {other.bottom() + gap, other.top() - gap - area.height()});
    }
    const auto distance = [&area](const QRectF& spot) {
        return (spot.topLeft() - area.topLeft()).manhattanLength();
    };
    std::optional<QRectF> nearest;
    for (const qreal x : xs) {
        for (const qreal y : ys) {
            const QRectF spot = keptWithin({{x, y}, area.size()}, bounds);
            if ((!nearest || distance(spot) < distance(*nearest)) && isFree(spot, leastGap - 1))
                nearest = spot;
        }
    }
    return nearest || gap <= leastGap ? nearest : nearestTo(area, leastGap, leastGap);
}

} // namespace clockmaker::print
