#pragma once

#include "core/render/print/chart/search/arrow_router.h"

namespace clockmaker::print {

/// A box to be placed.
struct SearchBox {
    enum class Role {
        Step,   ///< It stands near the boxes that lead to it.
        Result, ///< It belongs to the box before it, and must be on the same page.
        Block,  ///< No arrow meets it. It is no higher than the last such box.
        Banner, ///< It has the width of the page to itself.
        Aside,  ///< It fills a gap, low on the page.
    };

    /// One way to set it.
    struct Variant {
        BoxOutline outline;
        qreal cost = 0;
    };

    Role role = Role::Step;
    std::vector<Variant> variants;
};

/// A jump that should be an arrow. A line is -1 for the box as a whole.
struct SearchEdge {
    int from = 0;
    int fromLine = -1;
    int to = 0;
    int toLine = -1;
    QSizeF label{0, 0};
    qreal sideCost = 0;
    qreal chipCost = 0; ///< Of not drawing it, on the scale of Route::cost.
};

struct SearchMeasures {
    QSizeF room;
    qreal margin = 0;     ///< Round the room, which only arrows may use.
    qreal gutter = 0;     ///< More of that, on the left.
    qreal gap = 0;        ///< The least between any two boxes.
    qreal arrowGap = 0;   ///< Between boxes that an arrow joins.
    qreal heightCost = 0; ///< Of each unit of the page's height that is used.
    std::size_t beam = 1; ///< How many arrangements are kept after each box.
};

struct SearchGraph {
    std::vector<SearchBox> boxes;
    std::vector<SearchEdge> edges;
    std::vector<std::vector<int>> edgesAt; ///< By box: those that leave it or enter it.
};

/// The boxes of one page. Each vector is parallel to the one of the scene that is named.
struct Arrangement {
    struct Seat {
        int box = 0;
        int variant = 0;
    };

    ArrowScene scene;
    std::vector<Seat> seats; ///< `boxes`
    std::vector<int> edges;  ///< `routes`
    qreal height = 0;
    qreal cost = 0;
};

/// A beam search for the arrangement of one page, a box at a time. It weighs the height that is used, the
/// length and the bends of the arrows, and the jumps that get none.
class PageSearch {
public:
    /// The graph must outlive it.
    PageSearch(const SearchGraph& graph, const SearchMeasures& measures);

    /// Adds all of the boxes, or none if they do not fit. The first box of a page always fits.
    bool add(std::span<const int> boxes);
    const Arrangement& best() const { return m_beam.front(); }

private:
    const SearchGraph& m_graph;
    SearchMeasures m_measures;
    std::vector<Arrangement> m_beam; ///< The cheapest first.
};

} // namespace clockmaker::print
