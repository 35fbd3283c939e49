#include "core/render/print/chart/layout/places.h"

#include "core/render/print/chart/layout/rerouting.h"

#include <map>

namespace clockmaker::print {
namespace {

constexpr qreal narrowestPlaced = 50;
constexpr qreal leastApart = 2;

struct Displacement {
    int pages = 0;
    QPointF shift;

    bool operator==(const Displacement& other) const
    {
        return pages == other.pages && (shift - other.shift).manhattanLength() < 0.01;
    }
};

class PlaceApplier {
public:
    PlaceApplier(const LayoutTask& task, ChartLayout& layout, const PaperScale& scale)
        : m_task(task), m_boxes(task.content.boxes), m_layout(layout), m_scale(scale),
          m_style(task.styleWith(layout.chipRooms)), m_body({}, task.body)
    {}

    void apply()
    {
        const std::vector<PlacedBox> automatic = m_layout.boxes;
        const std::vector<PlacedArrow> arrows = m_layout.arrows;
        for (int box = 0; box < std::ssize(m_boxes); ++box) {
            if (!m_boxes[box].places.isEmpty())
                move(box, m_boxes[box].places.last());
        }
        do {
            makeWay();
            growFrames();
            keepUndisturbed(automatic, arrows);
        } while (routeMissingArrows(m_task, m_layout));
        dropEmptyPages();
    }

private:
    bool isInside(int box, int frame) const
    {
        do
            box = m_boxes[box].parent;
        while (box >= 0 && box != frame);
        return box == frame;
    }

    QRectF withinBody(QRectF area) const
    {
        area.setSize(area.size().boundedTo(m_body.size()));
        area.moveTo(std::clamp(area.left(), 0.0, m_body.width() - area.width()),
                    std::clamp(area.top(), 0.0, m_body.height() - area.height()));
        return area;
    }

    /// As tall as its words need, and wider if that would be taller than the page.
    void refit(PlacedBox& placed) const
    {
        const qreal height = outlineIn(m_style, m_task.content, placed).size.height();
        if (height > m_body.height() + 0.01)
            placed.area.setSize({m_body.width(), 0});
        placed.area = withinBody({placed.area.topLeft(), outlineIn(m_style, m_task.content, placed).size});
    }

    void move(int box, const BoxPlace& place)
    {
        const qreal unit = m_scale.unitsInTenth;
        const int page =
            static_cast<int>(std::clamp<std::int64_t>(place.page, 1, m_layout.pages + std::ssize(m_boxes))) -
            1;
        QRectF area(QPointF(place.area.topLeft()) * unit - m_scale.bodyCorner,
                    QSizeF(place.area.size()) * unit);
        area.setSize(area.size().expandedTo({narrowestPlaced, 0}));
        m_layout.pages = std::max(m_layout.pages, page + 1);
        auto found = std::ranges::find(m_layout.boxes, box, &PlacedBox::box);
        if (found == m_layout.boxes.end())
            found = m_layout.boxes.insert(found, {box});
        const PlacedBox before = std::exchange(*found, {box, page, withinBody(area), found->part});
        for (PlacedBox& inner : m_layout.boxes) {
            if (inner.page == before.page && m_boxes[box].isFrame() && isInside(inner.box, box)) {
                inner.area = withinBody(inner.area.translated(found->area.topLeft() - before.area.topLeft()));
                inner.page = page;
            }
        }
    }

    /// The nearest free place on the box's page or a later one.
    void findRoom(PlacedBox& placed, std::map<int, std::vector<QRectF>>& taken)
    {
        const qreal gap = m_task.spacing.arrowGap;
        for (;; ++placed.page) {
            const std::vector<QRectF>& others = taken[placed.page];
            const auto isFree = [&others](const QRectF& area, qreal apart) {
                return std::ranges::none_of(
                    others, [&](const QRectF& other) { return comesWithin(area, other, apart); });
            };
            if (isFree(placed.area, leastApart))
                break;
            std::vector<qreal> xs{placed.area.left(), 0};
            std::vector<qreal> ys{placed.area.top(), 0};
            for (const QRectF& other : others) {
                xs.insert(xs.end(), {other.right() + gap, other.left() - gap - placed.area.width()});
                ys.insert(ys.end(), {other.bottom() + gap, other.top() - gap - placed.area.height()});
            }
            std::optional<QRectF> nearest;
            const auto distance = [&placed](const QRectF& area) {
                return (area.topLeft() - placed.area.topLeft()).manhattanLength();
            };
            for (const qreal x : xs) {
                for (const qreal y : ys) {
                    const QRectF area = withinBody({{x, y}, placed.area.size()});
                    if ((!nearest || distance(area) < distance(*nearest)) &&
                        isFree(area, m_task.spacing.gap - 0.1))
                        nearest = area;
                }
            }
            if (nearest) {
                placed.area = *nearest;
                break;
            }
        }
        m_layout.pages = std::max(m_layout.pages, placed.page + 1);
    }

    /// The designer's boxes keep their places first, and then those that are in nobody's way.
    void makeWay()
    {
        std::map<int, std::vector<QRectF>> taken;
        std::vector<PlacedBox*> displaced;
        for (const bool isPlaced : {true, false}) {
            for (PlacedBox& placed : m_layout.boxes) {
                if (m_boxes[placed.box].isFrame() || m_boxes[placed.box].places.isEmpty() == isPlaced)
                    continue;
                refit(placed);
                std::vector<QRectF>& others = taken[placed.page];
                if (std::ranges::any_of(others, [&placed](const QRectF& other) {
                        return comesWithin(placed.area, other, 0);
                    }))
                    displaced.push_back(&placed);
                else
                    others.push_back(placed.area);
            }
        }
        for (PlacedBox* placed : displaced) {
            findRoom(*placed, taken);
            taken[placed->page].push_back(placed->area);
        }
    }

    void growFrames()
    {
        std::vector<PlacedBox>& all = m_layout.boxes;
        // A frame comes before the boxes in it, so the inner ones grow first.
        for (int frame = static_cast<int>(m_boxes.size()) - 1; frame >= 0; --frame) {
            if (!m_boxes[frame].isFrame())
                continue;
            std::map<int, QRectF> held;
            for (const PlacedBox& inner : all) {
                if (m_boxes[inner.box].parent == frame)
                    held[inner.page] |= inner.area;
            }
            if (held.empty())
                continue;
            const int depth = std::ranges::find(all, frame, &PlacedBox::box)->part.depth;
            std::erase_if(
                all, [&](const PlacedBox& part) { return part.box == frame && !held.contains(part.page); });
            for (const auto& [page, area] : held) {
                auto part = std::ranges::find_if(all, [&, at = page](const PlacedBox& each) {
                    return each.box == frame && each.page == at;
                });
                if (part == all.end())
                    part = all.insert(part, {frame, page, area});
                part->part = {page == held.begin()->first, page == held.rbegin()->first, depth};
                const QMarginsF margins =
                    marginsOf(m_style, m_boxes[frame], part->part, part->area.united(area).width());
                if (const QRectF needed = area.marginsAdded(margins);
                    !part->area.adjusted(-1, -1, 1, 1).contains(needed))
                    part->area = part->area.united(needed).intersected(m_body);
            }
        }
        std::ranges::stable_sort(all, {}, &PlacedBox::box);
    }

    /// By box. One that has been resized, or whose parts have gone different ways, has none.
    std::vector<std::optional<Displacement>> displacementsFrom(const std::vector<PlacedBox>& automatic) const
    {
        QMultiHash<int, const PlacedBox*> before;
        for (const PlacedBox& placed : automatic)
            before.insert(placed.box, &placed);
        std::vector<std::optional<Displacement>> found(m_boxes.size(), Displacement{});
        for (const PlacedBox& placed : m_layout.boxes) {
            const QList<const PlacedBox*> parts = before.values(placed.box);
            const auto isSame = [&placed](const PlacedBox* part) {
                return part->page == placed.page && part->area == placed.area;
            };
            if (std::ranges::any_of(parts, isSame))
                continue;
            if (parts.size() == 1 && parts.first()->area.size() == placed.area.size())
                found[placed.box] = {placed.page - parts.first()->page,
                                     placed.area.topLeft() - parts.first()->area.topLeft()};
            else
                found[placed.box].reset();
        }
        return found;
    }

    /// Keeps each arrow whose two boxes have stayed or have moved together, unless another is now in its way.
    void keepUndisturbed(const std::vector<PlacedBox>& automatic, const std::vector<PlacedArrow>& arrows)
    {
        const std::vector<std::optional<Displacement>> displacements = displacementsFrom(automatic);
        QHash<const ChartExit*, int> sources;
        for (int box = 0; box < std::ssize(m_boxes); ++box) {
            for (const ExitFrom& way : exitsOf(m_task.content, box))
                sources.insert(way.exit, box);
        }
        m_layout.arrows.clear();
        for (PlacedArrow arrow : arrows) {
            const int from = sources.value(arrow.exit);
            const std::optional<Displacement>& shared = displacements[from];
            if (!shared || shared != displacements[arrow.exit->to])
                continue;
            arrow.page += shared->pages;
            arrow.route.translate(shared->shift);
            const auto blocks = [&](const PlacedBox& other) {
                return other.page == arrow.page && displacements[other.box] != shared &&
                       !isInside(from, other.box) && runsInto(arrow.route, other.area);
            };
            if (std::ranges::none_of(m_layout.boxes, blocks))
                m_layout.arrows.push_back(arrow);
        }
    }

    void dropEmptyPages()
    {
        std::map<int, int> numbers;
        for (const PlacedBox& placed : m_layout.boxes)
            numbers.emplace(placed.page, 0);
        m_layout.pages = 0;
        for (auto& [page, number] : numbers)
            number = m_layout.pages++;
        for (PlacedBox& placed : m_layout.boxes)
            placed.page = numbers[placed.page];
        for (PlacedArrow& arrow : m_layout.arrows)
            arrow.page = numbers[arrow.page];
    }

    const LayoutTask& m_task;
    const std::vector<ChartBox>& m_boxes;
    ChartLayout& m_layout;
    PaperScale m_scale;
    BoxStyle m_style;
    QRectF m_body;
};

} // namespace

void applyPlaces(const LayoutTask& task, ChartLayout& layout, const PaperScale& scale)
{
    if (std::ranges::any_of(task.content.boxes, [](const ChartBox& box) { return !box.places.isEmpty(); }))
        PlaceApplier(task, layout, scale).apply();
}

} // namespace clockmaker::print
