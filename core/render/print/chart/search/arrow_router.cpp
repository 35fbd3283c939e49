#include "core/render/print/chart/search/arrow_router.h"

#include <QVarLengthArray>

#include <algorithm>
#include <cmath>
#include <limits>

namespace clockmaker::print {
namespace {

constexpr qreal clearance = 4.5;
constexpr qreal leavingStub = 8;
constexpr qreal enteringStub = 11;
constexpr qreal lanePitch = 8;
constexpr int mostLanes = 5;
constexpr qreal farthestDetour = 24;
constexpr qreal labelGap = 4;
constexpr qreal hair = 0.01;

constexpr qreal lengthCost = 0.12;
constexpr qreal climbCost = 0.3;
constexpr qreal leftwardCost = 14;
constexpr qreal bendCost = 13;
constexpr qreal jogCost = 18; ///< For a piece so short that it looks like a slip.
constexpr qreal shortestPiece = 16;
constexpr qreal joiningGain = 8; ///< For sharing the lane of an arrow to the same point.
constexpr qreal crossingCost = 60;
constexpr qreal mostCleanCost = 140;

struct Port {
    QPointF at;
    QPointF outwards;
    qreal cost = 0;

    bool isUpright() const { return outwards.x() == 0; }
};

using Ports = QVarLengthArray<Port, 3>;

/// Where an arrow can run straight down from one box to the other, as near their middles as may be.
std::optional<qreal> plumbLine(const ArrowTask& task)
{
    const qreal left = std::max(task.from.box.left() + task.from.inset, task.to.box.left() + task.to.inset);
    const qreal right =
        std::min(task.from.box.right() - task.from.inset, task.to.box.right() - task.to.inset);
    if (task.from.isLine || task.to.isLine || left > right + hair ||
        task.from.box.bottom() > task.to.box.top())
        return {};
    const QRectF& narrower = task.from.box.width() < task.to.box.width() ? task.from.box : task.to.box;
    return std::clamp(narrower.center().x(), left, std::max(left, right));
}

Ports leavingPorts(const ArrowTask& task, std::optional<qreal> plumb)
{
    const ArrowEnd& end = task.from;
    const qreal sideCost = end.isLine ? 0 : std::max(0.0, task.sideCost);
    Ports ports{{{end.box.right(), end.side}, {1, 0}, sideCost},
                {{end.box.left(), end.side}, {-1, 0}, (sideCost * 1.5) + leftwardCost}};
    if (!end.isLine)
        ports << Port{
            {plumb.value_or(end.box.center().x()), end.box.bottom()}, {0, 1}, std::max(0.0, -task.sideCost)};
    return ports;
}

Ports enteringPorts(const ArrowEnd& end, std::optional<qreal> plumb)
{
    Ports ports{{{end.box.left(), end.side}, {-1, 0}, 1}, {{end.box.right(), end.side}, {1, 0}, 4}};
    if (!end.isLine)
        ports << Port{{plumb.value_or(end.box.center().x()), end.box.top()}, {0, -1}};
    return ports;
}

qreal leastCostBetween(const Port& from, const Port& to)
{
    const QPointF way = to.at - from.at;
    int bends = 2;
    if (from.isUpright() != to.isUpright()) {
        const bool isOpen =
            QPointF::dotProduct(way, from.outwards) > 0 && QPointF::dotProduct(way, to.outwards) < 0;
        bends = isOpen ? 1 : 3;
    } else if (from.outwards != to.outwards) {
        if (QPointF::dotProduct(way, from.outwards) <= 0)
            bends = 4;
        else if (std::abs(from.isUpright() ? way.x() : way.y()) < hair)
            bends = 0;
    }
    return from.cost + to.cost + (way.manhattanLength() * lengthCost) +
           (std::max(0.0, -way.y()) * climbCost) + (bends * bendCost);
}

/// Adds a corner, merging it into a piece that it continues. Returns false if the route would double back.
bool extend(Route& route, QPointF corner)
{
    const QPointF step = corner - route.corners[route.count - 1];
    if (step.manhattanLength() < hair)
        return true;
    if (route.count > 1) {
        const qreal along =
            QPointF::dotProduct(step, route.corners[route.count - 1] - route.corners[route.count - 2]);
        if (along < -hair)
            return false;
        if (along > hair)
            --route.count;
    }
    route.corners.at(route.count++) = corner;
    return true;
}

qreal costOfPieces(const Route& route)
{
    qreal cost = bendCost * static_cast<qreal>(route.count - 2);
    for (std::size_t i = 1; i < route.count; ++i) {
        const QPointF piece = route.corners[i] - route.corners[i - 1];
        cost += (piece.manhattanLength() * lengthCost) + (std::max(0.0, -piece.y()) * climbCost) +
                (i > 1 && i + 1 < route.count && piece.manhattanLength() < shortestPiece ? jogCost : 0);
    }
    return cost;
}

/// A piece of the route, short of the boxes at its two ends.
QRectF freePiece(const Route& route, std::size_t piece)
{
    QPointF from = route.corners[piece];
    QPointF to = route.corners[piece + 1];
    const QPointF trim = (to - from) * ((clearance + hair) / (to - from).manhattanLength());
    if (piece == 0)
        from += trim;
    if (piece + 2 == route.count)
        to -= trim;
    return spanOf(from, to);
}

QRectF boundsOf(const Route& route)
{
    QPointF least = route.label.isNull() ? route.corners[0] : route.label.topLeft();
    QPointF most = route.label.isNull() ? route.corners[0] : route.label.bottomRight();
    for (const QPointF corner : route.points()) {
        least = {std::min(least.x(), corner.x()), std::min(least.y(), corner.y())};
        most = {std::max(most.x(), corner.x()), std::max(most.y(), corner.y())};
    }
    return {least, most};
}

bool touches(const Route& route, const QRectF& area, qreal distance)
{
    for (std::size_t i = 1; i < route.count; ++i) {
        if (comesWithin(spanOf(route.corners[i - 1], route.corners[i]), area, distance))
            return true;
    }
    return false;
}

QRectF labelAt(const Port& port, QSizeF size)
{
    if (size.isEmpty())
        return {};
    if (port.isUpright())
        return {port.at + QPointF(labelGap + 1, 1.5), size};
    const qreal left = port.outwards.x() > 0 ? labelGap : -labelGap - size.width();
    return {port.at + QPointF(left, -size.height() - 1.5), size};
}

/// Tries each lane between two ports, and keeps the best route so far.
class RouteSearch {
public:
    RouteSearch(const ArrowScene& scene, const ArrowTask& task, Routing routing)
        : m_scene(scene), m_task(task), m_routing(routing),
          m_limit(routing == Routing::Clean ? mostCleanCost : std::numeric_limits<qreal>::max())
    {}

    const std::optional<Route>& best() const { return m_best; }
    qreal limit() const { return m_limit; }

    void tryBetween(const Port& from, const Port& to)
    {
        m_from = from;
        m_to = to;
        m_label = labelAt(from, m_task.label);
        if (!isLabelClear())
            return;
        const qreal labelled = from.isUpright() ? m_task.label.height() : m_task.label.width();
        m_start = from.at + (from.outwards * (labelled > 0 ? labelled + labelGap + 2 : leavingStub));
        m_end = to.at + (to.outwards * enteringStub);
        if (isBlocked(spanOf(m_start, m_start)) || isBlocked(spanOf(m_end, m_end)))
            return;
        m_reach = reachOfBoth();
        for (const Route& other : m_scene.routes) {
            if (other.count > 2 && other.points().back() == to.at)
                tryLane(other.corners[other.count - 2], !to.isUpright(), joiningGain);
        }
        const qreal least = leastCostBetween(from, to) + hair;
        for (int lane = 0; lane < mostLanes && m_limit > least; ++lane) {
            const QPointF nearStart = m_start + (from.outwards * (lane * lanePitch));
            const QPointF nearEnd = m_end + (to.outwards * (lane * lanePitch));
            tryLane(nearStart, !from.isUpright());
            tryLane(nearEnd, !to.isUpright());
        }
        const QRectF between = spanOf(m_start, m_end);
        for (const QRectF& box : m_scene.boxes) {
            if (m_limit <= least)
                break;
            // A box that is far from both ends is not in the way of any short route.
            if (m_routing == Routing::Clean && !comesWithin(box, between, farthestDetour))
                continue;
            for (const qreal away : {leavingStub - 1.5, leavingStub + lanePitch}) {
                for (const QPointF corner :
                     {box.topLeft() - QPointF(away, away), box.bottomRight() + QPointF(away, away)}) {
                    tryLane(corner, true);
                    tryLane(corner, false);
                }
            }
        }
    }

private:
    bool isBlocked(const QRectF& piece) const
    {
        const QRectF& bounds = m_scene.bounds;
        return piece.left() < bounds.left() || piece.right() > bounds.right() || piece.top() < bounds.top() ||
               piece.bottom() > bounds.bottom() ||
               std::ranges::any_of(
                   m_scene.boxes, [&piece](const QRectF& box) { return comesWithin(piece, box, clearance); });
    }

    /// An upright lane must be between its left and right, and a level one between its top and bottom, for a
    /// straight piece from each stub to get there. They may be the wrong way round.
    QRectF reachOfBoth() const
    {
        QRectF reach = m_scene.bounds;
        for (const QRectF& box : m_scene.boxes) {
            for (const QPointF stub : {m_start, m_end}) {
                const bool isLevel = stub.y() > box.top() - clearance && stub.y() < box.bottom() + clearance;
                const bool isPlumb = stub.x() > box.left() - clearance && stub.x() < box.right() + clearance;
                if (isLevel && stub.x() < box.left())
                    reach.setRight(std::min(reach.right(), box.left()));
                else if (isLevel)
                    reach.setLeft(std::max(reach.left(), box.right()));
                else if (isPlumb && stub.y() < box.top())
                    reach.setBottom(std::min(reach.bottom(), box.top()));
                else if (isPlumb)
                    reach.setTop(std::max(reach.top(), box.bottom()));
            }
        }
        return reach;
    }

    bool isLabelClear() const
    {
        const auto covers = [this](const QRectF& area) {
            return !area.isNull() && comesWithin(m_label, area, 0);
        };
        const auto crosses = [&](const Route& other) {
            return covers(other.label) || touches(other, m_label, 1);
        };
        return m_label.isNull() ||
               (m_scene.bounds.contains(m_label) && std::ranges::none_of(m_scene.boxes, covers) &&
                std::ranges::none_of(m_scene.routes, crosses));
    }

    /// The route whose middle piece runs through `point`.
    void tryLane(QPointF point, bool isUpright, qreal gain = 0)
    {
        if (isUpright ? point.x() < m_reach.left() - hair || point.x() > m_reach.right() + hair
                      : point.y() < m_reach.top() - hair || point.y() > m_reach.bottom() + hair)
            return;
        const auto level = [&](QPointF end) {
            return isUpright ? QPointF(point.x(), end.y()) : QPointF(end.x(), point.y());
        };
        Route route{.corners = {m_from.at}, .count = 1, .label = m_label};
        for (const QPointF corner : {m_start, level(m_start), level(m_end), m_end, m_to.at}) {
            if (!extend(route, corner))
                return;
        }
        route.cost = m_from.cost + m_to.cost + costOfPieces(route) - gain;
        for (std::size_t piece = 0; piece + 1 < route.count; ++piece) {
            if (route.cost >= m_limit || isBlocked(freePiece(route, piece)))
                return;
        }
        route.bounds = boundsOf(route);
        for (const Route& other : m_scene.routes) {
            if (!comesWithin(route.bounds, other.bounds, clearance))
                continue;
            const Meeting meeting = meetingOf(route, other);
            if (meeting == Meeting::Overlap || (meeting == Meeting::Crossing && m_routing == Routing::Clean))
                return;
            route.cost += meeting == Meeting::Crossing ? crossingCost : 0;
        }
        if (route.cost < m_limit) {
            m_limit = route.cost - hair;
            m_best = route;
        }
    }

    enum class Meeting { None, Crossing, Overlap };

    static Meeting meetingOf(const Route& route, const Route& other)
    {
        if (!other.label.isNull() && touches(route, other.label, 1))
            return Meeting::Overlap;
        // Arrows to one point may run together, once they have met.
        const bool joins = (route.points().back() - other.points().back()).manhattanLength() < hair;
        Meeting meeting = Meeting::None;
        for (std::size_t i = 1; i < route.count; ++i) {
            const QRectF piece = spanOf(route.corners[i - 1], route.corners[i]);
            if (!comesWithin(piece, other.bounds, clearance))
                continue;
            for (std::size_t j = 1; j < other.count; ++j) {
                const QRectF theirs = spanOf(other.corners[j - 1], other.corners[j]);
                if (!comesWithin(piece, theirs, clearance))
                    continue;
                const bool cuts = comesWithin(piece, theirs, -hair);
                if (cuts)
                    meeting = Meeting::Crossing;
                else if (!joins || !comesWithin(piece, theirs, hair))
                    return Meeting::Overlap;
            }
        }
        return meeting;
    }

    const ArrowScene& m_scene;
    const ArrowTask& m_task;
    Routing m_routing;
    qreal m_limit;
    std::optional<Route> m_best;
    Port m_from;
    Port m_to;
    QPointF m_start; ///< Beyond the stub that leaves the box.
    QPointF m_end;
    QRectF m_label;
    QRectF m_reach;
};

struct PortPair {
    Port from;
    Port to;
    qreal leastCost = 0;
};

QVarLengthArray<PortPair, 9> portPairs(ArrowTask task)
{
    if (const qreal drop = task.to.side - task.from.side;
        std::abs(drop) <= task.from.sideSlack + task.to.sideSlack) {
        task.to.side -= std::clamp(drop, -task.to.sideSlack, task.to.sideSlack);
        task.from.side = task.to.side;
    }
    QVarLengthArray<PortPair, 9> pairs;
    const std::optional<qreal> plumb = plumbLine(task);
    const Ports entering = enteringPorts(task.to, plumb);
    for (const Port& from : leavingPorts(task, plumb)) {
        for (const Port& to : entering)
            pairs << PortPair{from, to, leastCostBetween(from, to)};
    }
    return pairs;
}

} // namespace

ArrowEnd endAt(const BoxOutline& outline, QPointF corner, int line)
{
    const bool isLine = line >= 0 && line < std::ssize(outline.lines);
    return {{corner, outline.size},
            corner.y() + (isLine ? outline.lines[line] : outline.side),
            outline.inset,
            isLine ? 0 : outline.sideSlack,
            isLine};
}

std::optional<Route> routeArrow(const ArrowScene& scene, const ArrowTask& task, Routing routing)
{
    auto pairs = portPairs(task);
    std::ranges::stable_sort(pairs, {}, &PortPair::leastCost);
    RouteSearch search(scene, task, routing);
    // Two arrows from one edge would be hard to tell apart.
    const QRectF bottom = spanOf(task.from.box.bottomLeft(), task.from.box.bottomRight());
    const bool isBottomTaken = std::ranges::any_of(scene.routes, [&bottom](const Route& other) {
        return comesWithin(spanOf(other.corners[0], other.corners[0]), bottom, hair);
    });
    for (const PortPair& pair : pairs) {
        if (pair.leastCost < search.limit() && !(isBottomTaken && pair.from.isUpright()))
            search.tryBetween(pair.from, pair.to);
    }
    return search.best();
}

qreal leastCostOf(const ArrowTask& task)
{
    const auto pairs = portPairs(task);
    return std::ranges::min_element(pairs, {}, &PortPair::leastCost)->leastCost;
}

bool runsInto(const Route& route, const QRectF& box)
{
    return touches(route, box, clearance) || (!route.label.isNull() && comesWithin(route.label, box, 0));
}

} // namespace clockmaker::print
