#pragma once

#include "core/render/diagram/layout/layered_layout.h"
#include "core/render/diagram/layout/routing.h"

namespace clockmaker {

/// The area round a loop's body. The loop's head stands on its top edge.
struct LoopBand {
    int head = 0;
    int depth = 0; ///< How many bands are round it.
    QRectF area;
};

/// Lays out boxes of which some are the bodies of loops. A body is ranked and placed on its own, under its
/// head, and the whole loop then counts as one box among the others. Without loops, each function is the
/// plain one of ranking.h, layered_layout.h or routing.h.
class Nesting {
public:
    Nesting() = default;
    /// For each box, the head of the innermost loop that holds it, or -1. No loop may hold itself.
    explicit Nesting(std::vector<int> heads);

    bool isFlat() const { return m_heads.empty(); }
    int headOf(int box) const { return isFlat() ? -1 : m_heads[box]; }
    bool isHead(int box) const { return !isFlat() && m_isHead[box]; }
    /// Whether `box` is in the body of `head`, at any depth.
    bool holds(int head, int box) const;

    /// As rankBoxes(), but a body's ranks count from 1 under its head. With a `limit`, a loop fills its rank.
    std::vector<int> rank(const Successors& jumps, int start, std::span<const int> widths = {}, int limit = 0,
                          const DiagramSpacing& spacing = {}) const;
    /// For each box, about how many boxes stand above it, with those of the loops that it follows.
    std::vector<int> rowsOf(const std::vector<int>& ranks) const;
    /// Whether the layout leaves room for an arrow between the two.
    bool leadsToNextRank(std::span<const int> ranks, int from, int to) const;
    /// As layOutRanks(), with ranks from rank(). Each band then holds only its body, and overlaps only the
    /// bands that hold it or that it holds.
    std::vector<QPoint> layOut(const LayoutTask& task) const;

    /// For boxes that may be anywhere. Each band comes before those that it holds.
    std::vector<LoopBand> bands(const BoxIndex& boxes, const Successors& jumps,
                                const DiagramSpacing& spacing) const;

    bool operator==(const Nesting& other) const { return m_heads == other.m_heads; }

private:
    /// The boxes that lie directly in one body, or in none.
    struct Level {
        int head = -1;
        int depth = 0;
        std::vector<int> boxes; ///< The head, if there is one, and then the others.
    };

    /// The jumps between a level's boxes, by their places in it.
    Successors jumpsWithin(const Level& level, const Successors& jumps) const;
    int startWithin(const Level& level, int start) const;

    std::vector<int> m_heads;
    std::vector<Level> m_levels; ///< Each before those that it holds.
    std::vector<int> m_places;   ///< Of each box, in the level that it lies in.
    std::vector<bool> m_isHead;
};

/// As routeConnections(), keeping arrows out of the bands that they pass. A connection's `fromBand` says
/// that it leaves by the foot of the band that its box heads.
std::vector<QPolygonF> routeAroundBands(const BoxIndex& boxes, std::span<const LoopBand> bands,
                                        std::span<const Connection> connections,
                                        const DiagramSpacing& spacing);

/// Whether an arrow from a loop's head to `target` should leave by the foot of its band.
bool liesBelow(const LoopBand& band, const QRectF& target, const DiagramSpacing& spacing);

} // namespace clockmaker
