#include "core/render/diagram/layout/routing.h"

#include "core/render/diagram/layout/detour.h"
#include "core/render/diagram/layout/tracks.h"

#include <algorithm>
#include <cmath>

namespace clockmaker {
namespace {

constexpr qreal cornerInset = 16;
constexpr int effortForOne = 6'000;
constexpr int effortForAll = 150'000;

QPolygonF withoutNeedlessPoints(const QPolygonF& line)
{
    QPolygonF kept;
    kept.reserve(line.size());
    for (const QPointF& point : line) {
        if (kept.size() >= 2) {
            const QPointF before = kept[kept.size() - 2];
            if ((before.x() == point.x() && kept.last().x() == point.x()) ||
                (before.y() == point.y() && kept.last().y() == point.y()))
                kept.removeLast();
        }
        if (kept.isEmpty() || kept.last() != point)
            kept << point;
    }
    return kept;
}

/// An arrow leaves its row sideways, runs down a lane beside the box, crosses on a bus, and drops into the
/// top of its target. Where that is blocked, it takes a detour.
class Router {
public:
    Router(const BoxIndex& boxes, std::span<const Connection> connections, const DiagramSpacing& spacing)
        : m_boxes(boxes), m_connections(connections), m_spacing(spacing), m_plans(connections.size()),
          m_onlySource(boxes.size(), noBox), m_busOf(boxes.size(), noBox)
    {
        for (const Connection& connection : connections) {
            int& source = m_onlySource[connection.to];
            source = source == noBox || source == connection.from ? connection.from : severalBoxes;
        }
    }

    std::vector<QPolygonF> run()
    {
        for (std::size_t first = 0, last = 0; first < m_plans.size(); first = last) {
            while (last < m_plans.size() && m_connections[last].from == m_connections[first].from)
                ++last;
            planBottom(first, last);
            planSide(first, last, -1);
            planSide(first, last, 1);
        }
        for (std::size_t i = 0; i < m_plans.size(); ++i)
            joinBus(m_connections[i], m_plans[i]);
        assignTracks(m_buses, m_boxes, m_spacing);

        std::vector<QPolygonF> lines;
        lines.reserve(m_plans.size());
        for (std::size_t i = 0; i < m_plans.size(); ++i)
            lines.push_back(withoutNeedlessPoints(lineFor(m_connections[i], m_plans[i])));
        return lines;
    }

private:
    static constexpr int noBox = -1;
    static constexpr int severalBoxes = -2;

    struct Plan {
        QPointF port;
        QPointF lane; ///< Just outside the port, where it turns down.
        qreal entryX = 0;
        int bus = noBox;
    };

    void planBottom(std::size_t first, std::size_t last)
    {
        const QRectF& from = m_boxes[m_connections[first].from];
        for (std::size_t i = first; i < last; ++i) {
            if (m_connections[i].leaveAt)
                continue;
            const qreal entryX = m_boxes[m_connections[i].to].center().x();
            const bool straight =
                last - first == 1 && std::abs(entryX - from.center().x()) <= (from.width() / 2) - cornerInset;
            const QPointF port(straight ? entryX : from.center().x(), from.bottom());
            m_plans[i] = {port, port + QPointF(0, m_spacing.channel / 5.0), entryX};
        }
    }

    /// `side` is -1 for the left and 1 for the right. Rows with one target share a lane, and the highest row
    /// takes the outermost.
    void planSide(std::size_t first, std::size_t last, int side)
    {
        const QRectF& from = m_boxes[m_connections[first].from];
        const auto usesSide = [&](const Connection& connection) {
            return connection.leaveAt &&
                   (m_boxes[connection.to].center().x() < from.center().x()) == (side < 0);
        };
        std::vector<int> targets;
        for (const Connection& connection : m_connections.subspan(first, last - first)) {
            if (usesSide(connection) && std::ranges::find(targets, connection.to) == targets.end())
                targets.push_back(connection.to);
        }
        if (targets.empty())
            return;

        const qreal edge = side < 0 ? from.left() : from.right();
        const qreal wanted = m_spacing.margin + (static_cast<qreal>(targets.size() - 1) * m_spacing.lane);
        const qreal squeeze = roomBeside(from, side, wanted) / wanted;
        for (std::size_t i = first; i < last; ++i) {
            const Connection& connection = m_connections[i];
            if (!usesSide(connection))
                continue;
            const auto lanesInside = targets.end() - std::ranges::find(targets, connection.to) - 1;
            const qreal out =
                (m_spacing.margin + (static_cast<qreal>(lanesInside) * m_spacing.lane)) * squeeze;
            const QPointF port(edge, from.top() + *connection.leaveAt);
            m_plans[i] = {port, port + QPointF(side * std::ceil(out), 0),
                          m_boxes[connection.to].center().x()};
            shortenIfAlone(connection, m_plans[i], connection.to == targets.front());
        }
    }

    /// Neighbours have half of the gap between them each.
    qreal roomBeside(const QRectF& box, int side, qreal wanted) const
    {
        const qreal reach = (2 * wanted) + m_spacing.lane;
        const QRectF strip(side < 0 ? box.left() - reach : box.right(), box.top(), reach, box.height());
        qreal gap = reach;
        for (const int other : m_boxes.within(strip))
            gap = std::min(gap, side < 0 ? box.left() - m_boxes[other].right()
                                         : m_boxes[other].left() - box.right());
        return std::max<qreal>((gap - m_spacing.lane) / 2, 4);
    }

    /// The only arrow into a box needs no bus if its lane is above that box, or can be moved out to be.
    void shortenIfAlone(const Connection& connection, Plan& plan, bool outermost) const
    {
        if (m_onlySource[connection.to] != connection.from || !leadsDown(connection, plan))
            return;
        const QRectF& from = m_boxes[connection.from];
        const QRectF& to = m_boxes[connection.to];
        const bool beyondLane = (plan.entryX - plan.lane.x()) * (plan.lane.x() - plan.port.x()) > 0;
        const QRectF sweep = QRectF(QPointF(plan.port.x(), from.top()),
                                    QPointF(plan.entryX + (plan.lane.x() - plan.port.x()) * 3, to.top()))
                                 .normalized();
        if (outermost && beyondLane && m_boxes.isFree(sweep))
            plan.lane.setX(plan.entryX);
        else if (std::abs(plan.lane.x() - plan.entryX) <= (to.width() / 2) - cornerInset)
            plan.entryX = plan.lane.x();
    }

    bool leadsDown(const Connection& connection, const Plan& plan) const
    {
        return !connection.enterAt &&
               m_boxes[connection.to].top() > plan.lane.y() + (m_spacing.channel / 3.0);
    }

    void joinBus(const Connection& connection, Plan& plan)
    {
        if (!leadsDown(connection, plan) || plan.lane.x() == plan.entryX)
            return;
        const qreal floor = m_boxes[connection.to].top();
        int& shared = m_busOf[m_spacing.busPerSource ? connection.from : connection.to];
        if (shared == noBox || m_buses[shared].floor != floor) {
            shared = static_cast<int>(m_buses.size());
            m_buses.push_back({floor, plan.entryX, plan.entryX, plan.lane.x() < plan.entryX});
        }
        plan.bus = shared;
        Bus& bus = m_buses[shared];
        bus.left = std::min({bus.left, plan.lane.x(), plan.entryX});
        bus.right = std::max({bus.right, plan.lane.x(), plan.entryX});
    }

    QPolygonF lineFor(const Connection& connection, const Plan& plan)
    {
        const QRectF& to = m_boxes[connection.to];
        if (leadsDown(connection, plan)) {
            const qreal y = plan.bus == noBox ? plan.lane.y() : std::max(m_buses[plan.bus].y, plan.port.y());
            QPolygonF line({plan.port,
                            {plan.lane.x(), plan.port.y()},
                            {plan.lane.x(), y},
                            {plan.entryX, y},
                            {plan.entryX, to.top()}});
            if (m_boxes.isClear(line))
                return line;
        }
        return detour(connection, plan);
    }

    QPolygonF detour(const Connection& connection, const Plan& plan)
    {
        // Detours to different boxes keep different distances, so that they seldom lie on each other.
        const qreal clearance = std::ceil(m_spacing.margin * (0.5 + (0.2 * (connection.to % 3))));
        const QRectF& to = m_boxes[connection.to];
        QPointF entry(to.center().x(), to.top());
        QPointF approach = entry - QPointF(0, std::max(clearance, std::ceil(m_spacing.channel / 3.0)));
        if (connection.enterAt) {
            const bool left = plan.lane.x() < to.center().x();
            entry = QPointF(left ? to.left() : to.right(), to.top() + *connection.enterAt);
            approach = entry + QPointF(left ? -m_spacing.margin : m_spacing.margin, 0);
        }

        const int allowed = std::min(m_effort, effortForOne);
        int effort = allowed;
        QPolygonF way = findDetour(m_boxes, plan.lane, approach, clearance, effort);
        m_effort -= allowed - effort;
        if (way.isEmpty())
            way << plan.lane << QPointF(plan.lane.x(), approach.y()) << approach;
        way.prepend(plan.port);
        return way << entry;
    }

    const BoxIndex& m_boxes;
    std::span<const Connection> m_connections;
    const DiagramSpacing& m_spacing;
    std::vector<Plan> m_plans;
    std::vector<int> m_onlySource;
    std::vector<int> m_busOf;
    std::vector<Bus> m_buses;
    int m_effort = effortForAll;
};

} // namespace

std::vector<QPolygonF> routeConnections(const BoxIndex& boxes, std::span<const Connection> connections,
                                        const DiagramSpacing& spacing)
{
    return Router(boxes, connections, spacing).run();
}

} // namespace clockmaker
