#include "core/render/diagram/layout/box_index.h"

#include <algorithm>
#include <cmath>
#include <tuple>

namespace clockmaker {
namespace {

constexpr std::size_t fanOut = 8;
constexpr qreal bandHeight = 96;

} // namespace

BoxIndex::BoxIndex(std::vector<QRectF> boxes) : m_boxes(std::move(boxes))
{
    if (m_boxes.empty())
        return;
    std::vector<std::tuple<int, qreal, int>> order;
    order.reserve(m_boxes.size());
    for (int box = 0; box < size(); ++box)
        order.emplace_back(static_cast<int>(m_boxes[box].top() / bandHeight), m_boxes[box].left(), box);
    std::ranges::sort(order);

    m_levels.emplace_back();
    for (const auto& [band, left, box] : order) {
        m_leaves.push_back(box);
        m_levels.back().push_back(m_boxes[box]);
    }
    while (m_levels.back().size() > 1) {
        const std::vector<QRectF>& below = m_levels.back();
        std::vector<QRectF> level((below.size() + fanOut - 1) / fanOut);
        for (std::size_t node = 0; node < below.size(); ++node)
            level[node / fanOut] |= below[node];
        m_levels.push_back(std::move(level));
    }
}

std::vector<int> BoxIndex::within(const QRectF& area) const
{
    std::vector<int> found;
    if (!m_levels.empty())
        search(area, m_levels.size() - 1, 0, &found);
    return found;
}

bool BoxIndex::isFree(const QRectF& area) const
{
    return m_levels.empty() || !search(area, m_levels.size() - 1, 0, nullptr);
}

bool BoxIndex::isClear(const QPolygonF& line) const
{
    for (qsizetype i = 1; i < line.size(); ++i) {
        if (!isFree(QRectF(line[i - 1], line[i]).normalized()))
            return false;
    }
    return true;
}

QPointF BoxIndex::freePlaceNear(const QRectF& wanted, qreal gap) const
{
    const QMarginsF around(gap, gap, gap, gap);
    // Sliding past each obstacle must reach free space in the end.
    const auto slide = [&](QPointF direction) {
        QRectF place = wanted;
        for (std::vector<int> met; !(met = within(place + around)).empty();) {
            const QRectF obstacle = m_boxes[met.front()] + around;
            if (direction.x() > 0)
                place.moveLeft(std::ceil(obstacle.right()));
            else if (direction.x() < 0)
                place.moveRight(std::floor(obstacle.left()));
            else
                place.moveTop(std::ceil(obstacle.bottom()));
        }
        return place.topLeft();
    };
    // Sideways is cheaper, since it keeps a step in its rank.
    const auto cost = [&wanted](QPointF place) {
        return std::abs(place.x() - wanted.left()) + (4 * std::abs(place.y() - wanted.top()));
    };
    return std::ranges::min({slide({1, 0}), slide({-1, 0}), slide({0, 1})}, {}, cost);
}

bool BoxIndex::search(const QRectF& area, std::size_t level, std::size_t node, std::vector<int>* found) const
{
    if (!reachesInto(m_levels[level][node], area))
        return false;
    if (level == 0) {
        if (found)
            found->push_back(m_leaves[node]);
        return !found;
    }
    const std::size_t end = std::min((node + 1) * fanOut, m_levels[level - 1].size());
    for (std::size_t child = node * fanOut; child < end; ++child) {
        if (search(area, level - 1, child, found))
            return true;
    }
    return false;
}

} // namespace clockmaker
