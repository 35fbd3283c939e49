#pragma once

#include "core/render/print/chart/search/page_search.h"

namespace clockmaker::print {

/// An edge between the box that is being placed and one that has a seat, or itself.
struct Tie {
    int edge = 0;
    int seat = -1; ///< Of the other box. -1 for itself.
    bool isIncoming = false;
};

/// The corners at which a box could go on a page: clear of all that is there, and either lined up with a box
/// that leads to it or as high as it can get.
std::vector<QPointF> spotsFor(const SearchGraph& graph, const SearchMeasures& measures,
                              const Arrangement& page, SearchBox::Role role, const BoxOutline& outline,
                              std::span<const Tie> ties);

inline const BoxOutline& outlineAt(const SearchGraph& graph, const Arrangement::Seat& seat)
{
    return graph.boxes[seat.box].variants[seat.variant].outline;
}

} // namespace clockmaker::print
