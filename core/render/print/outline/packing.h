#pragma once

#include "core/render/diagram/layout/ranking.h"

namespace clockmaker::print {

inline constexpr double boxGap = 16; ///< Between the boxes of a column.
inline constexpr std::size_t mostBoxesInTurn = 14;

/// Boxes to be packed into the columns of pages, numbered in reading order.
struct PackingTask {
    std::vector<double> heights;
    Successors jumps;
    std::vector<bool> continues; ///< The box is a further part of the one before it.
    std::vector<int> ranks;      ///< The rank of each box's step.
    bool sparesPaper = false;    ///< Never use more room to keep the boxes in order.
    int columns = 1;
    double firstRoom = 0; ///< The height of the first page.
    double room = 0;      ///< The height of the other pages.
};

/// The boxes of each column, from the top.
using PackedPage = std::vector<std::vector<int>>;

/// A page grows by the box that has most links with it, so that few links cross to other pages.
/// A few boxes go down each column in their order instead, or by rank, if that takes little more room.
/// The first page is left empty if the first box does not fit it.
std::vector<PackedPage> packColumns(const PackingTask& task);

} // namespace clockmaker::print
