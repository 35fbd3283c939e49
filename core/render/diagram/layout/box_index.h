#pragma once

#include <QPolygonF>
#include <QRectF>

#include <vector>

namespace clockmaker {

/// Whether `b`, which may be a line or a point, overlaps the interior of `a`. Touching does not count.
inline bool reachesInto(const QRectF& a, const QRectF& b)
{
    return b.left() < a.right() && b.right() > a.left() && b.top() < a.bottom() && b.bottom() > a.top();
}

/// Finds the boxes in an area quickly. It is a packed R-tree whose leaves run along the ranks, so that a long
/// arrow between two ranks meets hardly any of its nodes.
class BoxIndex {
public:
    BoxIndex() = default;
    explicit BoxIndex(std::vector<QRectF> boxes);

    const QRectF& operator[](int box) const { return m_boxes[box]; }
    int size() const { return static_cast<int>(m_boxes.size()); }
    QRectF bounds() const { return m_levels.empty() ? QRectF() : m_levels.back().front(); }

    /// The boxes that `area` overlaps, in no order.
    std::vector<int> within(const QRectF& area) const;
    bool isFree(const QRectF& area) const;
    /// Whether a line of horizontal and vertical segments avoids every box.
    bool isClear(const QPolygonF& line) const;

    /// The free place nearest to `wanted`, with `gap` all round it.
    QPointF freePlaceNear(const QRectF& wanted, qreal gap) const;

private:
    /// Stops, and returns true, at the first box if `found` is null.
    bool search(const QRectF& area, std::size_t level, std::size_t node, std::vector<int>* found) const;

    std::vector<QRectF> m_boxes;
    std::vector<int> m_leaves;
    std::vector<std::vector<QRectF>> m_levels;
};

} // namespace clockmaker
