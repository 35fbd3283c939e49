#include "core/analysis/space_placing.h"

#include <QHash>
#include <QSet>

#include <cmath>

namespace clockmaker {
namespace {

/// Positions here are in cells, each of which has room for one space and its name.
class SpacePlacer {
public:
    SpacePlacer(const Design& design, const Sheet& spaces) : m_neighbours(spaces.records.size())
    {
        for (const Sheet& links : design.sheets) {
            if (links.kind != Sheet::Kind::Links || links.of.text != spaces.name)
                continue;
            for (const auto& [first, second] : linkEnds(spaces, links)) {
                if (first < 0 || second < 0)
                    continue;
                m_neighbours[first] << second;
                m_neighbours[second] << first;
            }
        }
        for (const Record& space : spaces.records) {
            m_positions << space.position;
            if (!space.position)
                continue;
            m_taken << cellAtPosition(*space.position);
            m_shelf.ry() = m_nextShelf = std::max(m_nextShelf, cellAtPosition(*space.position).y() + 1);
        }
    }

    QList<QPoint> positions()
    {
        QList<int> placed;
        for (int space = 0; space < m_positions.size(); ++space) {
            if (m_positions[space])
                placed << space;
        }
        placeAround(placed);
        QList<QPoint> all;
        for (int space = 0; space < m_positions.size(); ++space) {
            if (!m_positions[space])
                placeGroupOf(space);
            all << m_positions[space].value_or(QPoint());
        }
        return all;
    }

private:
    /// The spaces that can be reached from one, nearest first, and how many links away each is.
    struct Reach {
        QList<int> order;
        QHash<int, int> steps;
    };

    static QPoint cellAtPosition(QPointF position)
    {
        return QPointF(position.x() / spacePitch.x(), position.y() / spacePitch.y()).toPoint();
    }

    Reach reachFrom(int start) const
    {
        Reach reach{{start}, {{start, 0}}};
        for (qsizetype next = 0; next < reach.order.size(); ++next) {
            const int steps = reach.steps.value(reach.order[next]) + 1;
            for (const int neighbour : m_neighbours[reach.order[next]]) {
                if (!reach.steps.contains(neighbour)) {
                    reach.steps.insert(neighbour, steps);
                    reach.order << neighbour;
                }
            }
        }
        return reach;
    }

    /// Takes the free cell that is nearest to `wanted`, searching ring by ring.
    void placeNear(int space, QPoint wanted)
    {
        QPoint cell = wanted;
        for (int& ring = m_fullRings[wanted]; m_taken.contains(cell); ring += int{m_taken.contains(cell)}) {
            for (int along = 0; along <= 2 * ring && m_taken.contains(cell); ++along) {
                const int aside = along % 2 == 0 ? along / 2 : -(along + 1) / 2;
                for (const QPoint offset :
                     {QPoint(ring, aside), {aside, ring}, {-ring, aside}, {aside, -ring}}) {
                    if (m_taken.contains(cell))
                        cell = wanted + offset;
                }
            }
        }
        m_taken << cell;
        m_positions[space] = QPoint(cell.x() * spacePitch.x(), cell.y() * spacePitch.y());
        m_nextShelf = std::max(m_nextShelf, cell.y() + 1);
    }

    void placeAround(QList<int> placed)
    {
        for (qsizetype next = 0; next < placed.size(); ++next) {
            const int from = placed[next];
            for (const int neighbour : std::as_const(m_neighbours[from])) {
                if (!m_positions[neighbour]) {
                    placeNear(neighbour, cellAtPosition(m_positions[from].value_or(QPoint())));
                    placed << neighbour;
                }
            }
        }
    }

    /// Moves the points until their distances are close to the numbers of links between them.
    void relax(const QList<int>& group, QList<QPointF>& points) const
    {
        constexpr int rounds = 40;
        constexpr double cellsToLink = 1.3;
        QList<Reach> reaches;
        for (const int space : group)
            reaches << reachFrom(space);
        for (int round = 0; round < rounds; ++round) {
            for (qsizetype moved = 0; moved < group.size(); ++moved) {
                QPointF sum;
                double weights = 0;
                for (qsizetype other = 0; other < group.size(); ++other) {
                    if (other == moved)
                        continue;
                    const double wanted = cellsToLink * reaches[moved].steps.value(group[other]);
                    QPointF apart = points[moved] - points[other];
                    if (apart.manhattanLength() < 0.01)
                        apart = {std::cos(moved), std::sin(moved)};
                    sum += (points[other] + (apart * wanted / std::hypot(apart.x(), apart.y()))) /
                           (wanted * wanted);
                    weights += 1 / (wanted * wanted);
                }
                points[moved] = sum / weights;
            }
        }
    }

    /// Each axis runs between two spaces that are far apart. Groups then stand in rows, like books on
    /// shelves.
    void placeGroupOf(int start)
    {
        constexpr qsizetype mostRelaxed = 60;
        const Reach west = reachFrom(reachFrom(start).order.last());
        const Reach east = reachFrom(west.order.last());
        const auto offAxis = [&](int space) {
            return std::pair(std::min(west.steps.value(space), east.steps.value(space)),
                             -m_neighbours[space].size());
        };
        Reach north = reachFrom(std::ranges::max(west.order, {}, offAxis));
        const Reach south = reachFrom(north.order.last());
        // An axis that starts half way along an edge would fold the map there.
        if (offAxis(south.order.last()).first > 0)
            north = reachFrom(south.order.last());
        QList<QPointF> points;
        for (const int space : west.order)
            points << QPointF(west.steps.value(space) - east.steps.value(space),
                              north.steps.value(space) - south.steps.value(space)) /
                          2;
        if (points.size() > 1 && points.size() <= mostRelaxed)
            relax(west.order, points);

        const QPointF corner(std::ranges::min(points, {}, &QPointF::x).x(),
                             std::ranges::min(points, {}, &QPointF::y).y());
        const int width = qRound(std::ranges::max(points, {}, &QPointF::x).x() - corner.x()) + 1;
        if (m_shelf.x() > 0 && m_shelf.x() + width > 1 + (1.2 * std::sqrt(m_positions.size())))
            m_shelf = {0, m_nextShelf};
        for (qsizetype index = 0; index < points.size(); ++index)
            placeNear(west.order[index], m_shelf + (points[index] - corner).toPoint());
        m_shelf.rx() += width;
    }

    QList<QList<int>> m_neighbours;
    QList<std::optional<QPoint>> m_positions;
    QSet<QPoint> m_taken;
    QHash<QPoint, int> m_fullRings; ///< How many rings round a cell are known to have no room.
    QPoint m_shelf;
    int m_nextShelf = 0;
};

} // namespace

QList<std::pair<int, int>> linkEnds(const Sheet& spaces, const Sheet& links)
{
    QHash<QString, int> byName;
    for (int index = 0; index < spaces.records.size(); ++index)
        byName.insert(spaces.records[index].name.toLower(), index);
    QList<std::pair<int, int>> ends;
    for (const Record& link : links.records)
        ends.emplaceBack(byName.value(link.first.text.toLower(), -1),
                         byName.value(link.second.text.toLower(), -1));
    return ends;
}

QList<QPoint> spacePositions(const Design& design, const Sheet& spaces)
{
    return SpacePlacer(design, spaces).positions();
}

} // namespace clockmaker
