#pragma once

#include <QRectF>

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace clockmaker::print {

/// A box's size, and where arrows may touch it, from its top left corner.
struct BoxOutline {
    QSizeF size;
    qreal side = 0;           ///< The height at which an arrow meets either side of the box as a whole.
    qreal inset = 0;          ///< How far from the corners an arrow must meet the top or the bottom.
    qreal sideSlack = 0;      ///< How far from `side` an arrow may meet the box, to run straight.
    std::vector<qreal> lines; ///< The height at which an arrow meets each line.
};

struct ArrowEnd {
    QRectF box;
    qreal side = 0;
    qreal inset = 0;
    qreal sideSlack = 0;
    bool isLine = false; ///< It can use only the sides.
};

/// `line` is -1 for the box as a whole.
ArrowEnd endAt(const BoxOutline& outline, QPointF corner, int line);

struct ArrowTask {
    ArrowEnd from;
    ArrowEnd to;
    QSizeF label{0, 0};
    qreal sideCost = 0; ///< How much worse it reads leaving by a side than by the bottom. May be negative.
};

/// A line of upright and level pieces.
struct Route {
    std::array<QPointF, 6> corners;
    std::size_t count = 0;
    QRectF label;
    QRectF bounds;  ///< Of the line and its label.
    qreal cost = 0; ///< Grows with its length, its bends and how far it climbs.

    std::span<const QPointF> points() const { return std::span(corners).first(count); }
    void translate(QPointF offset)
    {
        for (QPointF& corner : corners)
            corner += offset;
        label.translate(offset);
        bounds.translate(offset);
    }
};

/// What is on a page already.
struct ArrowScene {
    QRectF bounds;
    std::vector<QRectF> boxes;
    std::vector<Route> routes;
};

enum class Routing {
    Clean,  ///< Short, and clear of every arrow but those that it joins.
    Forced, ///< Of any length, and across arrows if need be.
};

/// The cheapest route with at most four bends. It never crosses a box.
std::optional<Route> routeArrow(const ArrowScene& scene, const ArrowTask& task,
                                Routing routing = Routing::Clean);
/// No route costs less.
qreal leastCostOf(const ArrowTask& task);
/// Whether the route or its label comes too near the box.
bool runsInto(const Route& route, const QRectF& box);

/// Unlike QRectF::intersects(), it works for a rectangle with no width or height. Both must be normalised.
inline bool comesWithin(const QRectF& one, const QRectF& other, qreal distance)
{
    return one.left() < other.right() + distance && other.left() < one.right() + distance &&
           one.top() < other.bottom() + distance && other.top() < one.bottom() + distance;
}

inline QRectF spanOf(QPointF one, QPointF other)
{
    return {std::min(one.x(), other.x()), std::min(one.y(), other.y()), std::abs(one.x() - other.x()),
            std::abs(one.y() - other.y())};
}

} // namespace clockmaker::print
