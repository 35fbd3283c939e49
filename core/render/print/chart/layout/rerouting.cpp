#include "core/render/print/chart/layout/rerouting.h"

#include "core/render/print/chart/layout/settling.h"

namespace clockmaker::print {
namespace {

constexpr qreal besideFrameWords = 7; ///< Of a frame's margin, this much is left to arrows.
constexpr qreal slightestBend = 5;

class Rerouter {
public:
    Rerouter(const LayoutTask& task, ChartLayout& layout, QSet<const ChartExit*> keptChips)
        : m_task(task), m_boxes(task.content.boxes), m_layout(layout),
          m_style(task.styleWith(layout.chipRooms)), m_pages(layout.pages), m_drawn(std::move(keptChips))
    {
        for (PlacedBox& placed : layout.boxes) {
            m_pages[placed.page].push_back(&placed);
            if (placed.part.isFirst)
                m_entries.insert(placed.box, &placed);
        }
        for (const PlacedArrow& arrow : layout.arrows)
            m_drawn << arrow.exit;
    }

    bool route()
    {
        // Those that can be drawn cleanly come first, so that a long one does not cut them off.
        for (const Routing routing : {Routing::Clean, Routing::Forced}) {
            for (const PlacedBox& placed : m_layout.boxes) {
                std::vector<ExitFrom> ways = waysOf(placed);
                std::ranges::reverse(ways);
                for (const ExitFrom& way : ways)
                    addArrow(placed, way, routing);
            }
        }
        bool hasGrown = false;
        for (PlacedBox& placed : m_layout.boxes)
            hasGrown = makeRoomForChips(placed) || hasGrown;
        return hasGrown;
    }

private:
    std::vector<ExitFrom> waysOf(const PlacedBox& placed) const
    {
        std::vector<ExitFrom> ways =
            placed.part.isLast ? exitsOf(m_task.content, placed.box) : std::vector<ExitFrom>();
        std::erase_if(ways, [this](const ExitFrom& way) { return m_drawn.contains(way.exit); });
        return ways;
    }

    /// An arrow inside a frame keeps clear of its heading and its foot.
    void addWordsOf(const PlacedBox& frame, ArrowScene& scene) const
    {
        const QRectF& area = frame.area;
        const QMarginsF margins = marginsOf(m_style, m_boxes[frame.box], frame.part, area.width());
        if (const qreal height = margins.top() - besideFrameWords; margins.top() > margins.left())
            scene.boxes.emplace_back(area.left(), area.top(), area.width(), height);
        if (const qreal height = margins.bottom() - besideFrameWords; margins.bottom() > margins.left())
            scene.boxes.emplace_back(area.left(), area.bottom() - height, area.width(), height);
    }

    void addArrow(const PlacedBox& from, const ExitFrom& way, Routing routing)
    {
        const PlacedBox* to = m_entries.value(way.exit->to);
        // A jump that the automatic layout left as a chip gets an arrow only if it is now a clean one.
        const bool hasChip = m_layout.chipRooms.value(way.exit) != ChipRoom::None;
        if (!way.canBeArrow || !to || to->page != from.page || (hasChip && routing == Routing::Forced))
            return;
        ArrowScene scene{{{}, m_task.body}};
        for (const PlacedBox* other : m_pages[from.page]) {
            if (m_boxes[other->box].isFrame() && isInFrame(m_task.content, from.box, other->box))
                addWordsOf(*other, scene);
            else
                scene.boxes.push_back(other->area);
        }
        for (const PlacedArrow& arrow : m_layout.arrows) {
            if (arrow.page == from.page)
                scene.routes.push_back(arrow.route);
        }
        ArrowTask arrow = arrowTaskFor(m_task.type, m_boxes[from.box], *way.exit);
        arrow.from = endAt(outlineIn(m_style, m_task.content, from), from.area.topLeft(), way.line);
        arrow.to = endAt(outlineIn(m_style, m_task.content, *to), to->area.topLeft(), way.exit->line);
        // Boxes that are nearly level are joined by a straight arrow.
        const bool isPointed = m_boxes[to->box].shape == ChartBox::Shape::Question;
        if (std::abs(arrow.to.side - arrow.from.side) < (isPointed ? 1 : slightestBend))
            arrow.to.side = arrow.from.side;
        if (const std::optional<Route> route = routeArrow(scene, arrow, routing)) {
            m_layout.arrows.push_back({way.exit, from.page, *route});
            m_drawn << way.exit;
        }
    }

    bool makeRoomForChips(PlacedBox& placed)
    {
        bool hasGrown = false;
        for (const ExitFrom& way : waysOf(placed)) {
            const PlacedBox* to = m_entries.value(way.exit->to);
            const ChipRoom need = to && to->page != placed.page ? ChipRoom::ChipWithPage : ChipRoom::Chip;
            if (ChipRoom& room = m_layout.chipRooms[way.exit]; room < need) {
                room = need;
                hasGrown = true;
            }
        }
        return hasGrown;
    }

    const LayoutTask& m_task;
    const std::vector<ChartBox>& m_boxes;
    ChartLayout& m_layout;
    BoxStyle m_style;
    std::vector<std::vector<const PlacedBox*>> m_pages;
    QHash<int, const PlacedBox*> m_entries;
    QSet<const ChartExit*> m_drawn;
};

} // namespace

BoxOutline outlineIn(const BoxStyle& style, const ChartContent& content, const PlacedBox& placed)
{
    const ChartBox& box = content.boxes[placed.box];
    return (box.isFrame() ? setFrame(style, box, placed.part, placed.area.size())
                          : setBox(style, box, placed.area.size()))
        .outline;
}

bool routeMissingArrows(const LayoutTask& task, ChartLayout& layout, const QSet<const ChartExit*>& keptChips)
{
    return Rerouter(task, layout, keptChips).route();
}

} // namespace clockmaker::print
