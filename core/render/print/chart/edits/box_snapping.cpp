#include "core/render/print/chart/edits/box_snapping.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace clockmaker::print {
namespace {

constexpr QSizeF smallestBox(40, 16);

/// Where the two edges and the centre lie along one axis.
QList<qreal> stopsOf(const QRectF& area, Qt::Orientation axis)
{
    if (axis == Qt::Horizontal)
        return {area.center().x(), area.left(), area.right()};
    return {area.center().y(), area.top(), area.bottom()};
}

/// The least shift that lines one of `stops` up with something, or 0 if nothing is in reach.
qreal pullOn(const BoxSnapping& snapping, const QList<qreal>& stops, Qt::Orientation axis)
{
    std::optional<qreal> least;
    for (const QRectF& other : snapping.others + QList{snapping.body}) {
        for (const qreal target : stopsOf(other, axis)) {
            for (const qreal stop : stops) {
                if (std::abs(target - stop) < std::abs(least.value_or(snapping.reach)))
                    least = target - stop;
            }
        }
    }
    return least.value_or(0);
}

SnappedArea withGuides(const BoxSnapping& snapping, const QRectF& area)
{
    SnappedArea snapped{area};
    if (snapping.reach <= 0)
        return snapped;
    for (const QRectF& other : snapping.others + QList{snapping.body}) {
        const QRectF both = area | other;
        for (const Qt::Orientation axis : {Qt::Horizontal, Qt::Vertical}) {
            for (const qreal stop : stopsOf(area, axis)) {
                const auto isLevel = [stop](qreal target) { return std::abs(target - stop) < 0.01; };
                if (std::ranges::any_of(stopsOf(other, axis), isLevel))
                    snapped.guides << (axis == Qt::Horizontal
                                           ? QLineF(stop, both.top(), stop, both.bottom())
                                           : QLineF(both.left(), stop, both.right(), stop));
            }
        }
    }
    return snapped;
}

/// As std::clamp, but `least` wins if the two limits cross.
qreal keptBetween(qreal value, qreal least, qreal most)
{
    return std::max(least, std::min(value, most));
}

} // namespace

SnappedArea BoxSnapping::moved(QRectF area) const
{
    area.translate(pullOn(*this, stopsOf(area, Qt::Horizontal), Qt::Horizontal),
                   pullOn(*this, stopsOf(area, Qt::Vertical), Qt::Vertical));
    area.moveTo(keptBetween(area.left(), body.left(), body.right() - area.width()),
                keptBetween(area.top(), body.top(), body.bottom() - area.height()));
    return withGuides(*this, area);
}

SnappedArea BoxSnapping::resized(const QRectF& area, Qt::Edges edges, QPointF shift) const
{
    const auto across = [&](qreal x) {
        return x + shift.x() + pullOn(*this, {x + shift.x()}, Qt::Horizontal);
    };
    const auto down = [&](qreal y) { return y + shift.y() + pullOn(*this, {y + shift.y()}, Qt::Vertical); };
    QRectF sized = area;
    if (edges.testFlag(Qt::LeftEdge))
        sized.setLeft(keptBetween(across(area.left()), body.left(), area.right() - smallestBox.width()));
    if (edges.testFlag(Qt::RightEdge))
        sized.setRight(keptBetween(across(area.right()), area.left() + smallestBox.width(), body.right()));
    if (edges.testFlag(Qt::TopEdge))
        sized.setTop(keptBetween(down(area.top()), body.top(), area.bottom() - smallestBox.height()));
    if (edges.testFlag(Qt::BottomEdge))
        sized.setBottom(keptBetween(down(area.bottom()), area.top() + smallestBox.height(), body.bottom()));
    return withGuides(*this, sized);
}

} // namespace clockmaker::print
