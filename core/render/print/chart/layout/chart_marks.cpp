#include "core/render/print/chart/layout/chart_marks.h"

namespace clockmaker::print {
namespace {

/// A line round the boxes of each of the canvas's groups, on each page that has some.
void addGroupOutlines(Strips& pages, const LayoutTask& task, const ChartLayout& layout)
{
    constexpr qreal padding = 5;
    std::map<std::pair<int, std::uint32_t>, QRectF> bounds;
    for (const PlacedBox& placed : layout.boxes) {
        for (const ItemId group : task.content.boxes[placed.box].groups)
            bounds[{placed.page, group.value}] |= placed.area.adjusted(-padding, -padding, padding, padding);
    }
    for (const auto& [where, area] : bounds) {
        pages[where.first].marks.emplace_back(
            Panel{area & QRectF({}, task.body), {}, task.type.theme().edge, Theme::cardRadius});
    }
}

} // namespace

Strips pagesOf(const LayoutTask& task, const ChartLayout& layout, int firstPage)
{
    QSet<const ChartExit*> drawn;
    for (const PlacedArrow& arrow : layout.arrows)
        drawn << arrow.exit;
    QHash<int, int> pageOfBox;
    for (const PlacedBox& placed : layout.boxes) {
        if (placed.part.isFirst)
            pageOfBox.insert(placed.box, placed.page);
    }

    Strips pages(layout.pages);
    const BoxStyle blank = task.styleWith(layout.chipRooms);
    for (const PlacedBox& placed : layout.boxes) {
        BoxStyle style = blank;
        style.chipOf = [&](const ChartExit& exit) {
            ExitChip chip = blank.chipOf(exit);
            const int page = pageOfBox.value(exit.to);
            if (!drawn.contains(&exit))
                chip.shown = {
                    task.chipFor(exit, page == placed.page ? QString() : QString::number(firstPage + page))};
            return chip;
        };
        const ChartBox& box = task.content.boxes[placed.box];
        const QSizeF size = placed.area.size();
        Strip& page = pages[placed.page];
        page.marks.emplace_back(BoxHandle{placed.area, box.key, box.isFrame()});
        addMarks(page.marks,
                 (box.isFrame() ? setFrame(style, box, placed.part, size) : setBox(style, box, size)).marks,
                 placed.area.topLeft());
        if (placed.part.isFirst)
            page.marks.emplace_back(Anchor{placed.area.topLeft(), ChartType::anchorOf(placed.box)});
        if (placed.part.isFirst && box.flow)
            page.marks.emplace_back(Anchor{placed.area.topLeft(), ChartType::anchorOf(box.flow)});
        page.height = std::max(page.height, placed.area.bottom());
    }
    addGroupOutlines(pages, task, layout);
    for (const PlacedArrow& arrow : layout.arrows) {
        const std::span<const QPointF> points = arrow.route.points();
        const QPolygonF line(QList<QPointF>(points.begin(), points.end()));
        Strip& page = pages[arrow.page];
        page.marks.emplace_back(
            Arrow{line, false, arrow.exit->sense == ChartExit::Sense::No, task.type.theme().text});
        put(page.marks, setLabel(task.type, *arrow.exit), arrow.route.label.topLeft());
        page.height = std::max(page.height, line.boundingRect().bottom());
    }
    return pages;
}

} // namespace clockmaker::print
