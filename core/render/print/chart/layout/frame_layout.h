#pragma once

#include "core/render/print/chart/layout/chart_layout.h"
#include "core/render/print/chart/search/page_search.h"

namespace clockmaker::print {

/// What is on one page of a frame, from its top left corner.
struct FramePage {
    std::vector<PlacedBox> boxes;
    std::vector<PlacedArrow> arrows;
    QHash<const ChartExit*, ChipRoom> chipRooms;
    QSizeF size{0, 0};
    qreal cost = 0; ///< Of its arrows, and of its chips.

    void add(const FramePage& inner, QPointF corner);
};

/// One way to set a box. For a frame it has all that is inside.
struct BoxOption {
    qreal width = 0;
    FramePage inside{};
    FramePart part{};
};

BoxOutline outlineOf(const BoxStyle& style, const ChartBox& box, const BoxOption& option);

/// A box, or one page's part of a frame.
struct LayoutItem {
    int box = 0;
    SearchBox::Role role = SearchBox::Role::Step;
    std::vector<BoxOption> options;
};

struct FrameRoom {
    qreal width = 0;
    qreal first = 0; ///< The height of the first page.
    qreal others = 0;
    qreal margin = 0; ///< As SearchMeasures::margin.
    std::size_t beam = 1;
    qreal gap = 0;
};

/// Fills pages with the items of one frame, which are in reading order. `onPage` is given each
/// page, and returns false to stop.
std::vector<FramePage> fillPages(const LayoutTask& task, const std::vector<LayoutItem>& items,
                                 const FrameRoom& room, const std::function<bool(const FramePage&)>& onPage);

} // namespace clockmaker::print
