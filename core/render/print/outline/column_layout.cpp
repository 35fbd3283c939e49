#include "core/render/print/outline/flow_outline.h"
#include "core/render/print/page/page_composer.h"

namespace clockmaker::print {
namespace {

constexpr qreal gutter = PageComposer::gutter;
constexpr qreal entryDrop = StepBox::headerMiddle;
constexpr qreal arrowClearance = 2.5;
constexpr qreal longestClimb = 260;

struct SeatedBox {
    const StepBox* box = nullptr;
    int column = 0;
    QRectF area;
};

struct WantedArrow {
    const SeatedBox* from;
    const SeatedBox* to;
    qreal y;
    bool isLastPort;

    qreal fall() const { return to->area.top() + entryDrop - y; }
};

bool touch(const QPolygonF& a, const QPolygonF& b)
{
    const auto piece = [](const QPolygonF& line, qsizetype end) {
        return QRectF(line[end - 1], line[end])
            .normalized()
            .adjusted(-arrowClearance, -arrowClearance, arrowClearance, arrowClearance);
    };
    for (qsizetype i = 1; i < a.size(); ++i) {
        for (qsizetype j = 1; j < b.size(); ++j) {
            if (piece(a, i).intersects(piece(b, j)))
                return true;
        }
    }
    return false;
}

/// The ways that an arrow might take, the best first.
QList<QPolygonF> waysFor(const WantedArrow& arrow, int columns)
{
    const QRectF& from = arrow.from->area;
    const QRectF& to = arrow.to->area;
    const int across = arrow.to->column - arrow.from->column;
    if (across == 0 && arrow.isLastPort && std::abs(to.top() - from.bottom() - boxGap) < 1 &&
        from.bottom() - arrow.y < Typesetter::leading)
        return {QPolygonF{QPointF(from.center().x(), from.bottom()), QPointF(from.center().x(), to.top())}};

    QList<QPolygonF> ways;
    for (const int side : {1, -1}) {
        const int beside = arrow.from->column + side;
        if ((across != 0 && across != side) || beside < 0 || beside >= columns)
            continue;
        const QPointF port(side > 0 ? from.right() : from.left(), arrow.y);
        const QPointF entry(port.x() + (across == 0 ? 0 : side * gutter), to.top() + entryDrop);
        if (across != 0 && std::abs(arrow.fall()) < entryDrop - Theme::smallGap)
            ways << QPolygonF{port, QPointF(entry.x(), port.y())};
        for (const qreal share : {0.38, 0.62}) {
            const qreal lane = port.x() + (side * gutter * (across == 0 ? share : 1 - share));
            ways << QPolygonF({port, {lane, port.y()}, {lane, entry.y()}, entry});
        }
    }
    return ways;
}

/// Arrows for the jumps that can be shown in the gutters between columns without crossing each other, the
/// shortest first. The rest are left to their chips.
Marks gutterArrows(const std::vector<SeatedBox>& boxes, int columns)
{
    std::vector<WantedArrow> wanted;
    for (const SeatedBox& from : boxes) {
        for (const StepBox::Port& port : from.box->ports) {
            const auto to = std::ranges::find_if(boxes, [&port](const SeatedBox& other) {
                return other.box->step == port.to && !other.box->isContinuation;
            });
            if (to == boxes.end() || &*to == &from)
                continue;
            const WantedArrow arrow{&from, &*to, from.area.top() + port.y, &port == &from.box->ports.last()};
            const bool opensNextColumn = to->column == from.column + 1 && to->area.top() == 0;
            if (opensNextColumn || arrow.fall() > (to->column == from.column ? 0 : -longestClimb))
                wanted.push_back(arrow);
        }
    }
    std::ranges::stable_sort(wanted, {}, [](const WantedArrow& arrow) { return std::abs(arrow.fall()); });

    std::vector<QPolygonF> drawn;
    Marks marks;
    for (const WantedArrow& arrow : wanted) {
        const QList<QPolygonF> ways = waysFor(arrow, columns);
        const auto free = std::ranges::find_if(ways, [&drawn](const QPolygonF& way) {
            // Arrows that share their last stretch join.
            return std::ranges::none_of(drawn, [&way](const QPolygonF& other) {
                return way.last(2) != other.last(2) && touch(way, other);
            });
        });
        if (free == ways.end())
            continue;
        drawn.push_back(*free);
        marks.emplace_back(Arrow{*free, free->first().y() == arrow.y});
    }
    return marks;
}

Strip pageOfBoxes(const std::vector<StepBox>& boxes, const PackedPage& page, qreal width)
{
    Strip strip;
    std::vector<SeatedBox> seated;
    for (int column = 0; column < std::ssize(page); ++column) {
        QPointF corner(column * (width + gutter), 0);
        for (const int index : page[column]) {
            const StepBox& box = boxes[index];
            seated.push_back({&box, column, QRectF(corner, QSizeF(width, box.strip.height))});
            addMarks(strip.marks, box.strip.marks, corner);
            strip.height = std::max(strip.height, seated.back().area.bottom());
            corner.ry() += box.strip.height + boxGap;
        }
    }
    addMarks(strip.marks, gutterArrows(seated, static_cast<int>(page.size())));
    return strip;
}

} // namespace

PackingTask FlowOutline::taskFor(const std::vector<StepBox>& boxes, const Room& room, int columns) const
{
    QHash<StepId, int> firstPart;
    for (int box = 0; box < std::ssize(boxes); ++box) {
        if (!boxes[box].isContinuation)
            firstPart.insert(boxes[box].step, box);
    }
    PackingTask task{
        .sparesPaper = m_isTight, .columns = columns, .firstRoom = room.first, .room = room.others};
    for (const StepBox& box : boxes) {
        if (box.isContinuation)
            task.jumps.back().push_back(static_cast<int>(task.jumps.size()));
        task.heights.push_back(box.strip.height);
        task.ranks.push_back(m_ranks[indexOf(box.step)]);
        task.continues.push_back(box.isContinuation);
        std::vector<int>& targets = task.jumps.emplace_back();
        for (const StepBox::Port& port : box.ports)
            targets.push_back(firstPart.value(port.to));
    }
    return task;
}

Strips FlowOutline::inColumns(const Room& room, int columns) const
{
    const qreal width = ((room.width + gutter) / columns) - gutter;
    std::vector<PackedPage> pages;
    const auto paging = [&](const std::vector<StepBox>& boxes) {
        pages = packColumns(taskFor(boxes, room, columns));
        std::vector<int> pageOfBox(boxes.size());
        for (int page = 0; page < std::ssize(pages); ++page) {
            for (const std::vector<int>& column : pages[page]) {
                for (const int box : column)
                    pageOfBox[box] = page;
            }
        }
        return pageOfBox;
    };
    const std::vector<StepBox> boxes = setOnPages(width, room.others, room.firstPage, false, paging);
    Strips strips;
    for (const PackedPage& page : pages)
        strips.push_back(pageOfBoxes(boxes, page, width));
    return strips;
}

} // namespace clockmaker::print
