#include "core/render/diagram/layout/detour.h"

#include <algorithm>
#include <queue>
#include <unordered_map>

namespace clockmaker {
namespace {

constexpr qreal bendCost = 48;
constexpr qreal haste = 1.4; ///< Overestimating what is left finds a good route far sooner than the best one.
constexpr qreal berth = 2;
constexpr qreal firstReach = 160;

/// An A* search over the lines that run along the sides of the boxes in a window.
class DetourSearch {
public:
    DetourSearch(const BoxIndex& boxes, const QRectF& window, QPointF from, QPointF to, qreal clearance)
        : m_boxes(boxes), m_xs{from.x(), to.x()}, m_ys{from.y(), to.y()}
    {
        for (const int box : boxes.within(window)) {
            m_xs.insert(m_xs.end(), {boxes[box].left() - clearance, boxes[box].right() + clearance});
            m_ys.insert(m_ys.end(), {boxes[box].top() - clearance, boxes[box].bottom() + clearance});
        }
        for (std::vector<qreal>* lines : {&m_xs, &m_ys}) {
            std::ranges::sort(*lines);
            lines->erase(std::ranges::unique(*lines).begin(), lines->end());
        }
        m_from = nodeAt(from);
        m_to = nodeAt(to);
    }

    QPolygonF run(int& effort)
    {
        m_visits[m_from] = {0, m_from};
        m_open.emplace(0, m_from);
        for (; !m_open.empty() && effort > 0; --effort) {
            const Node node = m_open.top().second;
            m_open.pop();
            if (node == m_to)
                return way();
            if (std::exchange(m_visits[node].done, true))
                continue;
            const Node columns = std::ssize(m_xs);
            if (node % columns > 0)
                reach(node, node - 1);
            if (node % columns < columns - 1)
                reach(node, node + 1);
            if (node / columns > 0)
                reach(node, node - columns);
            if (node / columns < std::ssize(m_ys) - 1)
                reach(node, node + columns);
        }
        return {};
    }

private:
    using Node = std::ptrdiff_t;
    using Candidate = std::pair<qreal, Node>;

    struct Visit {
        qreal cost = 0;
        Node previous = 0;
        bool done = false;
    };

    Node nodeAt(QPointF point) const
    {
        return ((std::ranges::lower_bound(m_ys, point.y()) - m_ys.begin()) * std::ssize(m_xs)) +
               (std::ranges::lower_bound(m_xs, point.x()) - m_xs.begin());
    }

    QPointF pointOf(Node node) const
    {
        return {m_xs[node % std::ssize(m_xs)], m_ys[node / std::ssize(m_xs)]};
    }

    void reach(Node node, Node next)
    {
        const Visit here = m_visits[node];
        const bool bends = node != m_from && next - node != node - here.previous;
        const qreal cost =
            here.cost + (pointOf(next) - pointOf(node)).manhattanLength() + (bends ? bendCost : 0);
        const auto known = m_visits.find(next);
        if (known != m_visits.end() && (known->second.done || known->second.cost <= cost))
            return;
        if (!m_boxes.isFree(
                QRectF(pointOf(node), pointOf(next)).normalized().adjusted(-berth, -berth, berth, berth)))
            return;
        m_visits[next] = {cost, node};
        m_open.emplace(cost + (haste * (pointOf(m_to) - pointOf(next)).manhattanLength()), next);
    }

    QPolygonF way() const
    {
        QPolygonF points{pointOf(m_to)};
        for (Node node = m_to; node != m_from;) {
            node = m_visits.at(node).previous;
            points.prepend(pointOf(node));
        }
        return points;
    }

    const BoxIndex& m_boxes;
    std::vector<qreal> m_xs;
    std::vector<qreal> m_ys;
    Node m_from = 0;
    Node m_to = 0;
    std::unordered_map<Node, Visit> m_visits;
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> m_open;
};

} // namespace

QPolygonF findDetour(const BoxIndex& boxes, QPointF from, QPointF to, qreal clearance, int& effort)
{
    const auto isOpen = [&boxes](QPointF point) {
        return boxes.isFree(QRectF(point, point).adjusted(-berth, -berth, berth, berth));
    };
    if (!isOpen(from) || !isOpen(to))
        return {};
    for (qreal reach = firstReach; effort > 0; reach *= 4) {
        const QRectF window = QRectF(from, to).normalized().adjusted(-reach, -reach, reach, reach);
        QPolygonF way = DetourSearch(boxes, window, from, to, clearance).run(effort);
        if (!way.isEmpty() || window.contains(boxes.bounds()))
            return way;
    }
    return {};
}

} // namespace clockmaker
