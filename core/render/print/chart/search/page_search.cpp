#include "core/render/print/chart/search/page_search.h"

#include "core/render/print/chart/search/box_spots.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal depthCost = 0.1;      ///< Draws each box towards the top.
constexpr qreal rightwardCost = 0.03; ///< And towards the left.
constexpr qreal raggedCost = 5;       ///< For a box that lines up with nothing.
constexpr qreal hemmedShare = 0.5;    ///< Of a chip's cost, for an edge that seems to have no way out.
constexpr qreal wayOut = 14;
constexpr std::size_t triesPerKept = 5;

struct Candidate {
    int page = 0; ///< In the beam.
    int variant = 0;
    QPointF corner;
    qreal cost = 0;      ///< Without its arrows.
    qreal leastCost = 0; ///< With them.
};

/// Adds one box to each arrangement of a beam.
class BeamStep {
public:
    BeamStep(const SearchGraph& graph, const SearchMeasures& measures, const std::vector<Arrangement>& beam,
             int box)
        : m_graph(graph), m_measures(measures), m_beam(beam), m_box(box)
    {
        // Every arrangement has the same boxes in the same order.
        const std::vector<Arrangement::Seat>& seats = beam.front().seats;
        const auto seatOf = [&seats](int other) {
            const auto found = std::ranges::find(seats, other, &Arrangement::Seat::box);
            return found == seats.end() ? -1 : static_cast<int>(found - seats.begin());
        };
        for (const int index : graph.edgesAt[box]) {
            const SearchEdge& edge = graph.edges[index];
            if (const int seat = seatOf(edge.from == box ? edge.to : edge.from);
                seat >= 0 || edge.from == edge.to)
                m_ties.push_back({index, seat, edge.to == box});
        }
        for (int seat = 0; seat <= std::ssize(seats); ++seat) {
            const int source = seat < std::ssize(seats) ? seats[seat].box : box;
            for (const int index : graph.edgesAt[source]) {
                const SearchEdge& edge = graph.edges[index];
                if (edge.from == source && edge.to > box && seatOf(edge.to) < 0)
                    m_open.push_back({index, seat});
            }
        }
    }

    std::vector<Arrangement> next() const
    {
        std::vector<Candidate> candidates = allCandidates();
        std::ranges::stable_sort(candidates, {}, &Candidate::leastCost);
        // Some of the beam is kept for other parents, or it would fill with one idea.
        std::vector<std::size_t> tries(m_beam.size());
        const std::size_t mostTries = std::max(
            m_measures.beam * triesPerKept / std::min<std::size_t>(m_beam.size(), 8), triesPerKept * 2);
        std::vector<std::pair<qreal, Arrangement>> kept;
        std::size_t tried = 0;
        for (const Candidate& candidate : candidates) {
            const bool isFull = kept.size() == m_measures.beam;
            if (tried == (m_measures.beam + 2) * triesPerKept ||
                (isFull && candidate.leastCost >= kept.back().first))
                break;
            if (++tries[candidate.page] > mostTries)
                continue;
            ++tried;
            Arrangement page = arranged(candidate);
            const qreal outlook = page.cost + hemmedCost(page);
            kept.emplace(
                std::ranges::upper_bound(kept, outlook, {}, [](const auto& each) { return each.first; }),
                outlook, std::move(page));
            if (isFull)
                kept.pop_back();
        }
        std::vector<Arrangement> beam;
        beam.reserve(kept.size());
        for (auto& [outlook, page] : kept)
            beam.push_back(std::move(page));
        return beam;
    }

private:
    const SearchBox& box() const { return m_graph.boxes[m_box]; }

    ArrowTask taskOf(const Tie& tie, const Candidate& candidate) const
    {
        const Arrangement& page = m_beam[candidate.page];
        const SearchEdge& edge = m_graph.edges[tie.edge];
        const auto end = [&](int which, int line) {
            return which == m_box ? endAt(box().variants[candidate.variant].outline, candidate.corner, line)
                                  : endAt(outlineAt(m_graph, page.seats[tie.seat]),
                                          page.scene.boxes[tie.seat].topLeft(), line);
        };
        return {end(edge.from, edge.fromLine), end(edge.to, edge.toLine), edge.label, edge.sideCost};
    }

    qreal costOfSpot(const Arrangement& page, const QRectF& area) const
    {
        const auto near = [](qreal one, qreal other) { return std::abs(one - other) < 0.5; };
        const auto linesUp = [&](const QRectF& other) {
            return near(other.left(), area.left()) || near(other.right(), area.right()) ||
                   near(other.center().x(), area.center().x());
        };
        const bool isRagged =
            !linesUp({{}, m_measures.room}) && std::ranges::none_of(page.scene.boxes, linesUp);
        const qreal depth =
            box().role == SearchBox::Role::Aside ? std::max(0.0, page.height - area.bottom()) : area.top();
        return (std::max(0.0, area.bottom() - page.height) * m_measures.heightCost) + (depth * depthCost) +
               (area.left() * rightwardCost * (page.seats.empty() ? 3 : 1)) + (isRagged ? raggedCost : 0);
    }

    std::vector<Candidate> allCandidates() const
    {
        std::vector<Candidate> candidates;
        for (int index = 0; index < std::ssize(m_beam); ++index) {
            const Arrangement& page = m_beam[index];
            for (int variant = 0; variant < std::ssize(box().variants); ++variant) {
                const auto& [outline, variantCost] = box().variants[variant];
                for (const QPointF corner :
                     spotsFor(m_graph, m_measures, page, box().role, outline, m_ties)) {
                    Candidate candidate{index, variant, corner,
                                        page.cost + variantCost + costOfSpot(page, {corner, outline.size})};
                    candidate.leastCost = candidate.cost;
                    for (const Tie& tie : m_ties)
                        candidate.leastCost +=
                            std::min(m_graph.edges[tie.edge].chipCost, leastCostOf(taskOf(tie, candidate)));
                    candidates.push_back(candidate);
                }
            }
        }
        return candidates;
    }

    /// Returns whether every tie got an arrow.
    bool routeTies(Arrangement& page, const Candidate& candidate, const std::vector<Tie>& ties) const
    {
        bool hasAll = true;
        for (const Tie& tie : ties) {
            const qreal chipCost = m_graph.edges[tie.edge].chipCost;
            if (const std::optional<Route> route = routeArrow(page.scene, taskOf(tie, candidate))) {
                page.scene.routes.push_back(*route);
                page.edges.push_back(tie.edge);
                page.cost += std::min(route->cost, chipCost);
                for (const QPointF corner : route->points())
                    page.height = std::max(page.height, corner.y());
            } else {
                page.cost += chipCost;
                hasAll = false;
            }
        }
        return hasAll;
    }

    Arrangement arranged(const Candidate& candidate) const
    {
        const auto attempt = [&](const std::vector<Tie>& ties) {
            Arrangement page = m_beam[candidate.page];
            page.seats.push_back({m_box, candidate.variant});
            page.scene.boxes.emplace_back(candidate.corner, box().variants[candidate.variant].outline.size);
            page.height = std::max(page.height, page.scene.boxes.back().bottom());
            page.cost = candidate.cost;
            const bool hasAll = routeTies(page, candidate, ties);
            return std::pair(std::move(page), hasAll);
        };
        // Arrows that run side by side nest in only one order, which depends on whether they climb.
        auto [upwards, hasAll] = attempt({m_ties.rbegin(), m_ties.rend()});
        if (hasAll || m_ties.size() == 1)
            return std::move(upwards);
        Arrangement downwards = attempt(m_ties).first;
        return downwards.cost < upwards.cost ? std::move(downwards) : std::move(upwards);
    }

    /// For the edges to boxes that are still to come.
    qreal hemmedCost(const Arrangement& page) const
    {
        const auto isFree = [&page](const QRectF& way) {
            return way.left() >= page.scene.bounds.left() && way.right() <= page.scene.bounds.right() &&
                   std::ranges::none_of(
                       page.scene.boxes,
                       [&way](const QRectF& other) { return comesWithin(way, other, -0.1); }) &&
                   std::ranges::none_of(page.scene.routes,
                                        [&way](const Route& route) { return runsInto(route, way); });
        };
        qreal cost = 0;
        for (const Tie& tie : m_open) {
            const SearchEdge& edge = m_graph.edges[tie.edge];
            const ArrowEnd end = endAt(outlineAt(m_graph, page.seats[tie.seat]),
                                       page.scene.boxes[tie.seat].topLeft(), edge.fromLine);
            const qreal reach = wayOut + edge.label.width();
            const bool hasWay = isFree({end.box.right(), end.side, reach, 0}) ||
                                isFree({end.box.left() - reach, end.side, reach, 0}) ||
                                (!end.isLine && isFree({end.box.center().x(), end.box.bottom(), 0,
                                                        wayOut + edge.label.height() + 4}));
            cost += hasWay ? 0 : edge.chipCost * hemmedShare;
        }
        return cost;
    }

    const SearchGraph& m_graph;
    const SearchMeasures& m_measures;
    const std::vector<Arrangement>& m_beam;
    int m_box;
    std::vector<Tie> m_ties;
    std::vector<Tie> m_open; ///< The edges from seated boxes, this one included, to later ones.
};

} // namespace

PageSearch::PageSearch(const SearchGraph& graph, const SearchMeasures& measures)
    : m_graph(graph), m_measures(measures), m_beam(1)
{
    m_beam.front().scene.bounds =
        QRectF({}, measures.room)
            .adjusted(-measures.margin - measures.gutter, -measures.margin, measures.margin, 0);
}

bool PageSearch::add(std::span<const int> boxes)
{
    std::vector<Arrangement> beam;
    for (const int box : boxes) {
        beam = BeamStep(m_graph, m_measures, beam.empty() ? m_beam : beam, box).next();
        if (beam.empty())
            return false;
    }
    m_beam = std::move(beam);
    return true;
}

} // namespace clockmaker::print
