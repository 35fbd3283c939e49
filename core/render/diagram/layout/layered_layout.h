#pragma once

#include "core/render/diagram/layout/ranking.h"
#include "core/render/diagram/layout/spacing.h"

#include <QPoint>
#include <QSize>

namespace clockmaker {

struct LayoutTask {
    std::vector<QSize> sizes;
    Successors jumps; ///< In the order of the rows that they leave.
    std::vector<int> ranks;
    int start = -1;
    int width = 0; ///< The most width, if the ranks were made for it. Zero is no limit.
    DiagramSpacing spacing;
};

/// The width that a box takes in its rank, with the arrows that run down beside it. A multiple of the grid.
int widthInRank(int boxWidth, std::size_t jumps, bool isStart, const DiagramSpacing& spacing);

/// The top left corner of each box. Ranks run downwards from the origin, with the tops of each in line. No
/// box overlaps another, and there is room for every arrow to the next rank.
std::vector<QPoint> layOutRanks(const LayoutTask& task);

} // namespace clockmaker
