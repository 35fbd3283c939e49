#pragma once

#include "core/render/print/chart/boxes/box_setting.h"

namespace clockmaker::print {

/// How much room a box keeps for the chip of one of its exits.
enum class ChipRoom { None, Chip, ChipWithPage };

/// Areas are from the top left corner of the pages' body.
struct PlacedBox {
    int box = 0;
    int page = 0; ///< Of the chart, from 0.
    QRectF area;
    FramePart part{}; ///< A frame may be on several pages.
};

struct PlacedArrow {
    const ChartExit* exit = nullptr;
    int page = 0;
    Route route;
};

/// Where everything is. It points into the content that it was made from.
struct ChartLayout {
    std::vector<PlacedBox> boxes; ///< A frame comes before the boxes in it.
    std::vector<PlacedArrow> arrows;
    QHash<const ChartExit*, ChipRoom> chipRooms; ///< Every exit that has no arrow has one.
    int pages = 0;
};

struct ChartSpacing {
    qreal padding = 0; ///< As BoxStyle::padding.
    qreal gap = 0;
    qreal arrowGap = 0;
    qreal heightCost = 0; ///< As SearchMeasures::heightCost.
    qreal worth = 0;      ///< How much easier it is to read than the closest, in points of type.
};

/// What a layout is made from.
struct LayoutTask {
    const ChartContent& content;
    const ChartType& type;
    QSizeF body;
    ChartSpacing spacing;
    QString pagePlaceholder;
    bool hasPages = false; ///< It is known to need more than one page.
    Progress progress;     ///< Once it returns false, the layout may be left unfinished.

    /// Sets boxes with room for these chips, and shows none. `rooms` must outlive it.
    BoxStyle styleWith(const QHash<const ChartExit*, ChipRoom>& rooms) const;
    /// "go to 3f", with the page if one is given.
    TextRun chipFor(const ChartExit& exit, const QString& page) const;
};

/// An exit, with where it starts.
struct ExitFrom {
    const ChartExit* exit = nullptr;
    int line = -1;
    bool canBeArrow = false; ///< It leads to a sibling, and is not one of several that are all taken.
};

std::vector<ExitFrom> exitsOf(const ChartContent& content, int box);
/// With neither end set.
ArrowTask arrowTaskFor(const ChartType& type, const ChartBox& from, const ChartExit& exit);

/// The automatic layout. No box may be taller than a page; see fitToPages().
ChartLayout layOut(const LayoutTask& task);

} // namespace clockmaker::print
