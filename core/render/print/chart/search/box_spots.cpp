#include "core/render/print/chart/search/box_spots.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal roomForLane = 8;
constexpr qreal roomBesideArrow = 7;
constexpr qreal slack = 0.01;

class SpotFinder {
public:
    SpotFinder(const SearchMeasures& measures, const Arrangement& page, QSizeF size)
        : m_measures(measures), m_page(page), m_size(size),
          m_lastLeft(std::max(0.0, measures.room.width() - size.width()))
    {
        const auto keepOff = [this](const QRectF& area, qreal by) {
            m_taken.push_back(area.adjusted(-by, -by, by, by));
        };
        for (const QRectF& box : page.scene.boxes)
            keepOff(box, measures.gap);
        for (const Route& route : page.scene.routes) {
            for (std::size_t i = 1; i < route.count; ++i)
                keepOff(spanOf(route.corners[i - 1], route.corners[i]), roomBesideArrow);
            if (!route.label.isNull())
                keepOff(route.label, 2);
        }
        std::ranges::sort(m_taken, {}, &QRectF::top);
    }

    /// The first free spot at or below this one.
    void dropFrom(qreal x, qreal y)
    {
        if (x < -slack || x > m_lastLeft + slack)
            return;
        QRectF area({x, std::max(0.0, y)}, m_size);
        for (const QRectF& taken : m_taken) {
            if (comesWithin(area, taken, -slack))
                area.moveTop(taken.bottom());
        }
        if (area.bottom() <= m_measures.room.height() + slack || (m_page.seats.empty() && area.top() == 0))
            m_spots.push_back(area.topLeft());
    }

    /// Against each edge of the page and beside each box, with `lanes` between.
    void dropAnywhere(qreal floor, qreal lanes)
    {
        dropFrom(lanes, floor);
        dropFrom(m_lastLeft - lanes, floor);
        for (const QRectF& box : m_page.scene.boxes) {
            if (box.bottom() < floor)
                continue;
            dropFrom(box.right() + m_measures.gap + lanes, floor);
            if (lanes == 0)
                dropFrom(box.left(), floor);
        }
    }

    /// `entry` is the height at which the arrow meets this box, from its top.
    void lineUpWith(const ArrowEnd& from, QSizeF label, qreal entry, qreal lanes)
    {
        const QRectF& box = from.box;
        const qreal below =
            box.bottom() + std::max(m_measures.arrowGap, label.isEmpty() ? 0 : label.height() + 17.5);
        for (const qreal x :
             {box.center().x() - (m_size.width() / 2), box.left(), box.right() - m_size.width()})
            dropFrom(std::clamp(x, 0.0, m_lastLeft), below);
        const qreal apart = std::max(m_measures.arrowGap + lanes, label.isEmpty() ? 0 : label.width() + 19);
        const auto beside = [&](qreal x) {
            dropFrom(x, from.side - entry);
            dropFrom(x, box.top());
            dropFrom(x, from.side + m_measures.arrowGap);
        };
        beside(box.right() + apart);
        beside(box.left() - apart - m_size.width());
        if (m_lastLeft > box.right() + apart)
            beside(m_lastLeft);
        if (box.left() - apart > m_size.width())
            beside(0);
        dropAnywhere(below + roomForLane, 0);
    }

    std::vector<QPointF> spots()
    {
        const auto rounded = [](QPointF spot) { return std::pair(qRound(spot.x()), qRound(spot.y() * 8)); };
        std::ranges::stable_sort(m_spots, {}, rounded);
        m_spots.erase(std::ranges::unique(m_spots, {}, rounded).begin(), m_spots.end());
        return std::move(m_spots);
    }

private:
    const SearchMeasures& m_measures;
    const Arrangement& m_page;
    QSizeF m_size;
    qreal m_lastLeft;
    std::vector<QRectF> m_taken; ///< From the top.
    std::vector<QPointF> m_spots;
};

/// The highest that a box may stand and still be read after those before it.
qreal floorFor(const SearchGraph& graph, const Arrangement& page, SearchBox::Role role)
{
    qreal floor = 0;
    for (std::size_t seat = 0; seat < page.seats.size(); ++seat) {
        const SearchBox::Role other = graph.boxes[page.seats[seat].box].role;
        if (other == SearchBox::Role::Banner)
            floor = std::max(floor, page.scene.boxes[seat].bottom());
        else if (other == SearchBox::Role::Block && role == other)
            floor = std::max(floor, page.scene.boxes[seat].top());
    }
    return floor;
}

} // namespace

std::vector<QPointF> spotsFor(const SearchGraph& graph, const SearchMeasures& measures,
                              const Arrangement& page, SearchBox::Role role, const BoxOutline& outline,
                              std::span<const Tie> ties)
{
    SpotFinder finder(measures, page, outline.size);
    if (role == SearchBox::Role::Banner) {
        finder.dropFrom(0, page.height);
        return finder.spots();
    }
    qreal floor = floorFor(graph, page, role);
    qreal lanes = measures.arrowGap;
    for (const Tie& tie : ties) {
        if (!tie.isIncoming || tie.seat < 0)
            continue;
        const SearchEdge& edge = graph.edges[tie.edge];
        const QRectF& parent = page.scene.boxes[tie.seat];
        const qreal more =
            roomForLane *
            static_cast<qreal>(std::min<qsizetype>(4, std::ranges::count(ties, tie.seat, &Tie::seat) - 1));
        finder.lineUpWith(endAt(outlineAt(graph, page.seats[tie.seat]), parent.topLeft(), edge.fromLine),
                          edge.label, endAt(outline, {}, edge.toLine).side, more);
        floor = std::max(floor, parent.top());
        lanes = std::max(lanes, measures.arrowGap + more);
    }
    finder.dropAnywhere(floor, 0);
    if (role == SearchBox::Role::Step) {
        finder.dropAnywhere(floor, lanes - measures.gap);
        finder.dropFrom((measures.room.width() - outline.size.width()) / 2, floor);
    } else if (role == SearchBox::Role::Aside) {
        finder.dropAnywhere(std::max(floor, page.height - outline.size.height()), 0);
    }
    return finder.spots();
}

} // namespace clockmaker::print
