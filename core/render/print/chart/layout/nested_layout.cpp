#include "core/render/print/chart/layout/canvas_layout.h"
#include "core/render/print/chart/layout/reading_order.h"

namespace clockmaker::print {
namespace {

using Role = SearchBox::Role;
using Shape = ChartBox::Shape;

constexpr qsizetype searchBudget = 1400;
constexpr int mostBoxesLaidOutTwice = 90;
constexpr qsizetype widestBeam = 48;
constexpr qsizetype narrowestBeam = 2;
constexpr qreal narrowestColumn = 150;
constexpr int mostBoxesInColumn = 9;
constexpr int mostBoxesInNarrowBand = 3;
constexpr int deepestInColumn = 2;
constexpr qreal sharedFirstPage = 0.6; ///< What a long frame may take of the page on which it begins.
constexpr qreal unevenFrameCost = 25;
constexpr qreal chipAllowance = 24; ///< The height that a frame's own chips may add to it.

/// The beam narrows as the chart grows, so that a middling chart takes no longer than a small one.
std::size_t beamFor(const ChartContent& content)
{
    qsizetype size = 1;
    for (int box = 0; box < std::ssize(content.boxes); ++box)
        size += 1 + std::ssize(exitsOf(content, box));
    return std::clamp(searchBudget / size, narrowestBeam, widestBeam);
}

/// Lays out the innermost frames first. Each is then one box, in a few widths, for the frame round it.
class NestedLayout {
public:
    explicit NestedLayout(const LayoutTask& task)
        : m_task(task), m_boxes(task.content.boxes), m_style(task.styleWith(m_noRooms)),
          m_children(m_boxes.size() + 1), m_sizes(m_boxes.size() + 1, 0), m_beam(beamFor(task.content))
    {
        for (int box = 0; box < std::ssize(m_boxes); ++box) {
            // An addition that was given only a spot has never had room of its own.
            const ChartBox& each = m_boxes[box];
            if (each.shape >= Shape::Note && each.parent < 0 && !each.places.isEmpty() &&
                each.places.last().area.height() <= 0)
                continue;
            m_children[m_boxes[box].parent + 1].push_back(box);
            for (int frame = m_boxes[box].parent; frame >= 0; frame = m_boxes[frame].parent)
                ++m_sizes[frame + 1];
        }
    }

    ChartLayout layout()
    {
        const QSizeF body = m_task.body;
        ChartLayout layout;
        for (FramePage& page : pagesOf(-1, {body.width(), body.height(), body.height(), 0, m_beam}, 0)) {
            for (PlacedBox& box : page.boxes)
                box.page = layout.pages;
            for (PlacedArrow& arrow : page.arrows)
                arrow.page = layout.pages;
            layout.boxes.insert(layout.boxes.end(), page.boxes.begin(), page.boxes.end());
            layout.arrows.insert(layout.arrows.end(), page.arrows.begin(), page.arrows.end());
            layout.chipRooms.insert(page.chipRooms);
            ++layout.pages;
        }
        return layout;
    }

private:
    Role roleOf(const ReadingOrder& order, int box) const
    {
        switch (m_boxes[box].shape) {
        case Shape::Title:
        case Shape::Key: return Role::Banner;
        case Shape::Note:
            // A note for several pages is read before the first of them.
            return m_task.hasPages && m_boxes[box].parent < 0 && !m_boxes[box].onCanvas ? Role::Banner
                                                                                        : Role::Aside;
        case Shape::Picture: return Role::Aside;
        default: break;
        }
        if (order.results.contains(box))
            return Role::Result;
        return order.joined.contains(box) ? Role::Step : Role::Block;
    }

    std::vector<FramePage> pagesOf(int frame, FrameRoom room, int depth)
    {
        const bool hasSections = std::ranges::any_of(
            m_children[frame + 1], [this](int box) { return m_boxes[box].shape == Shape::Section; });
        room.gap = hasSections ? m_task.spacing.arrowGap : m_task.spacing.gap;
        ReadingOrder order = readingOrderOf(m_task.content, m_children[frame + 1]);
        std::ranges::stable_partition(order.boxes,
                                      [&](int box) { return roleOf(order, box) == Role::Banner; });
        std::vector<LayoutItem> items;
        for (const int box : order.boxes) {
            if (!goesOn())
                return {};
            if (m_boxes[box].isFrame()) {
                addFrame(items, {box, roleOf(order, box)}, room, depth);
                continue;
            }
            LayoutItem& item = items.emplace_back(LayoutItem{box, roleOf(order, box)});
            for (const qreal width : widthsFor(m_style, m_boxes[box], room.width, m_task.spacing.arrowGap))
                item.options.push_back({width});
        }
        const auto fill = holdsCanvas(frame) ? fillPagesAsOnCanvas : fillPages;
        return fill(m_task, items, room, [this](const FramePage& page) {
            for (const PlacedBox& placed : page.boxes)
                m_done << placed.box;
            return goesOn();
        });
    }

    bool holdsCanvas(int frame) const
    {
        return std::ranges::any_of(m_children[frame + 1],
                                   [this](int box) { return m_boxes[box].onCanvas.has_value(); });
    }

    bool goesOn()
    {
        m_goesOn = m_goesOn && (!m_task.progress || m_task.progress(static_cast<double>(m_done.size()) /
                                                                    static_cast<double>(m_boxes.size() + 1)));
        return m_goesOn;
    }

    /// An option for each page that the frame takes at this width.
    std::vector<BoxOption> partsOf(int frame, FrameRoom room, int depth)
    {
        const ChartBox& box = m_boxes[frame];
        const bool isBand = box.shape == Shape::Band;
        const qreal width = room.width;
        const QMarginsF margins = marginsOf(m_style, box, {true, true, depth}, width);
        const qreal below = margins.bottom() + (box.exits.isEmpty() ? 0 : chipAllowance);
        room.width -= margins.left() + margins.right();
        room.first -= margins.top() + below;
        room.others -= marginsOf(m_style, box, {false, true, depth}, width).top() + below;
        room.margin = margins.left() / 2;
        const std::vector<FramePage> pages = pagesOf(frame, room, depth + (isBand ? 1 : 0));
        std::vector<BoxOption> parts;
        for (std::size_t page = 0; page < std::max<std::size_t>(pages.size(), 1); ++page) {
            const FramePage inside = page < pages.size() ? pages[page] : FramePage();
            parts.push_back(framed(box, inside, {page == 0, page + 1 >= pages.size(), depth}, width));
        }
        return parts;
    }

    BoxOption framed(const ChartBox& frame, const FramePage& inside, FramePart part, qreal width) const
    {
        const QMarginsF margins = marginsOf(m_style, frame, part, width);
        BoxOption option{.width = width, .part = part};
        option.inside.add(inside, {margins.left(), margins.top()});
        option.inside.size = inside.size.grownBy({margins.left(), margins.top(), margins.right(), 0});
        return option;
    }

    /// Adds the option, and the same with no spare width.
    void offer(LayoutItem& item, BoxOption option) const
    {
        const qreal snug = std::max(option.inside.size.width(), headingWidthOf(m_style, m_boxes[item.box]));
        item.options.push_back(option);
        const auto headingAt = [&](qreal width) {
            return marginsOf(m_style, m_boxes[item.box], option.part, width).top();
        };
        if (snug < option.width * 0.8 && headingAt(snug) <= headingAt(option.width)) {
            option.width = snug;
            option.inside.cost += unevenFrameCost;
            item.options.push_back(std::move(option));
        }
    }

    void addFrame(std::vector<LayoutItem>& items, LayoutItem item, const FrameRoom& room, int depth)
    {
        FrameRoom whole = room;
        whole.first = items.empty() ? room.first : room.others;
        std::vector<BoxOption> parts = partsOf(item.box, whole, depth);
        if (parts.size() > 1 && !items.empty() && m_sizes[item.box + 1] < mostBoxesLaidOutTwice &&
            depth < deepestInColumn) {
            whole.first = room.others * sharedFirstPage;
            if (std::vector<BoxOption> shared = partsOf(item.box, whole, depth);
                shared.size() <= parts.size())
                parts = std::move(shared);
        }
        if (parts.size() > 1) {
            for (BoxOption& part : parts)
                items.push_back({item.box, part.part.isFirst ? item.role : Role::Banner, {std::move(part)}});
            return;
        }
        offer(item, std::move(parts.front()));
        const qreal gap = m_task.spacing.arrowGap;
        const qreal third = (room.width - (2 * gap)) / 3;
        for (const qreal width : {room.width - third - gap, (room.width - gap) / 2, third}) {
            if (width < narrowestColumn || holdsCanvas(item.box) ||
                m_sizes[item.box + 1] >
                    (item.role == Role::Step ? mostBoxesInNarrowBand : mostBoxesInColumn) ||
                depth >= deepestInColumn)
                break;
            whole.width = width;
            if (parts = partsOf(item.box, whole, depth); parts.size() != 1)
                continue;
            parts.front().inside.cost += m_boxes[item.box].shape == Shape::Band ? unevenFrameCost : 0;
            offer(item, std::move(parts.front()));
        }
        items.push_back(std::move(item));
    }

    const LayoutTask& m_task;
    const std::vector<ChartBox>& m_boxes;
    QHash<const ChartExit*, ChipRoom> m_noRooms;
    BoxStyle m_style;
    std::vector<std::vector<int>> m_children; ///< By frame, plus one, so that the chart's own come first.
    std::vector<int> m_sizes;                 ///< In the same order: the boxes inside, at any depth.
    std::size_t m_beam;
    QSet<int> m_done;
    bool m_goesOn = true;
};

} // namespace

ChartLayout layOut(const LayoutTask& task)
{
    return NestedLayout(task).layout();
}

} // namespace clockmaker::print
