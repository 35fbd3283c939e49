#include "core/render/print/chart/layout/settling.h"

#include "core/render/print/chart/layout/free_room.h"
#include "core/render/print/chart/layout/rerouting.h"

#include <map>
#include <set>

namespace clockmaker::print {
namespace {

class BoxSettler {
public:
    BoxSettler(const LayoutTask& task, ChartLayout& layout)
        : m_task(task), m_boxes(task.content.boxes), m_layout(layout),
          m_style(task.styleWith(layout.chipRooms)), m_body({}, task.body)
    {
        for (int box = 0; box < std::ssize(m_boxes); ++box) {
            for (int held = box; held >= 0 && !m_boxes[box].places.isEmpty(); held = m_boxes[held].parent)
                m_held << held;
        }
    }

    void settle()
    {
        // A frame comes before the boxes in it, so the inner ones are settled first.
        for (int frame = static_cast<int>(m_boxes.size()) - 1; frame >= 0; --frame) {
            if (m_boxes[frame].isFrame()) {
                makeWay(frame);
                growFrame(frame);
            }
        }
        makeWay(-1);
        std::ranges::stable_sort(m_layout.boxes, {},
                                 [](const PlacedBox& placed) { return std::pair(placed.box, placed.page); });
    }

private:
    using Rooms = std::map<int, FreeRoom>; ///< By page.

    /// What a page leaves for the boxes of a frame, if `pages` are all those that have some.
    QRectF roomIn(int frame, int page, const std::set<int>& pages) const
    {
        if (frame < 0)
            return m_body;
        const PlacedBox& any = *std::ranges::find(m_layout.boxes, frame, &PlacedBox::box);
        const FramePart part{page == *pages.begin(), page >= *pages.rbegin(), any.part.depth};
        return m_body.marginsRemoved(marginsOf(m_style, m_boxes[frame], part, any.area.width()));
    }

    /// As tall as its words need, and wider if that would be taller than the page.
    void refit(PlacedBox& placed, const QRectF& room)
    {
        if (!m_boxes[placed.box].isFrame()) {
            const qreal before = placed.area.height();
            placed.area = keptWithin(placed.area, room);
            if (outlineIn(m_style, m_task.content, placed).size.height() > room.height() + 0.5)
                placed.area.setSize({room.width(), 0});
            placed.area.setSize(outlineIn(m_style, m_task.content, placed).size);
            if (before > 0 && placed.area.height() > before + 1)
                m_pushing << placed.box;
        }
        moveTo(placed, placed.page, keptWithin(placed.area, room));
    }

    void moveTo(PlacedBox& placed, int page, const QRectF& area)
    {
        if (page != placed.page || area.topLeft() != placed.area.topLeft())
            carryBox(m_task.content, m_layout, placed, page, area.topLeft());
    }

    /// A box that has grown or been pushed keeps room for the arrow to the box beneath it.
    void pushBeneath(const PlacedBox& above, PlacedBox& placed, const QRectF& room)
    {
        const qreal top = above.area.bottom() + m_task.spacing.arrowGap;
        QRectF area = placed.area;
        if (above.page != placed.page || !m_pushing.contains(above.box) || area.top() >= top ||
            area.top() <= above.area.top() || area.left() >= above.area.right() ||
            area.right() <= above.area.left() || top + area.height() > room.bottom() ||
            std::ranges::count(m_boxes[above.box].exits, placed.box, &ChartExit::to) == 0)
            return;
        area.moveTop(top);
        moveTo(placed, placed.page, area);
        m_pushing << placed.box;
    }

    /// The nearest free place on the box's page, or on a later one that has no other part of it.
    void findRoom(PlacedBox& placed, Rooms& rooms)
    {
        const QRectF bounds = rooms[placed.page].bounds;
        const ChartSpacing& spacing = m_task.spacing;
        for (int page = placed.page;; ++page) {
            const auto isOtherPart = [&](const PlacedBox& other) {
                return other.box == placed.box && other.page == page && &other != &placed;
            };
            if (std::ranges::any_of(m_layout.boxes, isOtherPart))
                continue;
            FreeRoom& room = rooms.try_emplace(page, FreeRoom{bounds}).first->second;
            const qreal gap = m_boxes[placed.box].places.isEmpty() ? spacing.arrowGap : spacing.gap;
            if (const std::optional<QRectF> area = room.nearestTo(placed.area, gap, spacing.gap)) {
                moveTo(placed, page, *area);
                room.taken.push_back(placed.area);
                m_pushing << placed.box;
                m_layout.pages = std::max(m_layout.pages, page + 1);
                return;
            }
        }
    }

    void makeWay(int frame)
    {
        std::vector<PlacedBox*> boxes;
        std::set<int> pages;
        for (PlacedBox& placed : m_layout.boxes) {
            if (m_boxes[placed.box].parent == frame) {
                boxes.push_back(&placed);
                pages.insert(placed.page);
            }
        }
        Rooms rooms;
        for (const int page : pages)
            rooms[page].bounds = roomIn(frame, page, pages);
        for (PlacedBox* placed : boxes)
            refit(*placed, rooms[placed->page].bounds);
        std::ranges::stable_sort(boxes, {}, [this](const PlacedBox* placed) {
            return std::tuple(!m_held.contains(placed->box), placed->page, placed->area.top());
        });
        std::vector<PlacedBox*> displaced;
        for (auto next = boxes.begin(); next != boxes.end(); ++next) {
            PlacedBox& placed = **next;
            FreeRoom& room = rooms[placed.page];
            std::for_each(boxes.begin(), next,
                          [&](const PlacedBox* above) { pushBeneath(*above, placed, room.bounds); });
            if (room.isFree(placed.area))
                room.taken.push_back(placed.area);
            else if (m_held.contains(placed.box))
                findRoom(placed, rooms);
            else
                displaced.push_back(&placed);
        }
        for (PlacedBox* placed : displaced)
            findRoom(*placed, rooms);
    }

    void growFrame(int frame)
    {
        std::vector<PlacedBox>& all = m_layout.boxes;
        std::map<int, QRectF> held;
        for (const PlacedBox& inner : all) {
            if (m_boxes[inner.box].parent == frame)
                held[inner.page] |= inner.area;
        }
        if (held.empty())
            return;
        const int depth = std::ranges::find(all, frame, &PlacedBox::box)->part.depth;
        std::erase_if(all,
                      [&](const PlacedBox& part) { return part.box == frame && !held.contains(part.page); });
        for (const auto& [page, area] : held) {
            auto part = std::ranges::find_if(
                all, [&, at = page](const PlacedBox& each) { return each.box == frame && each.page == at; });
            if (part == all.end())
                part = all.insert(part, {frame, page, area});
            part->part = {page == held.begin()->first, page == held.rbegin()->first, depth};
            const QRectF needed = area.marginsAdded(
                marginsOf(m_style, m_boxes[frame], part->part, part->area.united(area).width()));
            if (part->area.adjusted(-1, -1, 1, 1).contains(needed))
                continue;
            // Only a frame's first part has a place of its own.
            part->area = (part->part.isFirst ? part->area.united(needed) : needed).intersected(m_body);
            m_pushing << frame;
        }
    }

    const LayoutTask& m_task;
    const std::vector<ChartBox>& m_boxes;
    ChartLayout& m_layout;
    BoxStyle m_style;
    QRectF m_body;
    QSet<int> m_held;    ///< The boxes that have places, and the frames round them.
    QSet<int> m_pushing; ///< Those that have grown or been moved.
};

} // namespace

bool isInFrame(const ChartContent& content, int box, int frame)
{
    do
        box = content.boxes[box].parent;
    while (box >= 0 && box != frame);
    return box == frame;
}

void carryBox(const ChartContent& content, ChartLayout& layout, PlacedBox& placed, int page, QPointF corner)
{
    if (content.boxes[placed.box].isFrame()) {
        for (PlacedBox& inner : layout.boxes) {
            if (inner.page == placed.page && isInFrame(content, inner.box, placed.box)) {
                inner.area.translate(corner - placed.area.topLeft());
                inner.page = page;
            }
        }
    }
    placed.page = page;
    placed.area.moveTopLeft(corner);
}

void settleBoxes(const LayoutTask& task, ChartLayout& layout)
{
    BoxSettler(task, layout).settle();
}

} // namespace clockmaker::print
