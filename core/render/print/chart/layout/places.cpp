#include "core/render/print/chart/layout/places.h"

#include "core/render/print/chart/layout/free_room.h"
#include "core/render/print/chart/layout/rerouting.h"
#include "core/render/print/chart/layout/settling.h"

#include <map>

namespace clockmaker::print {
namespace {

constexpr qreal narrowestPlaced = 50;
constexpr qreal placeRounding = 0.8; ///< In units: how far storing a place may move a box.

struct Displacement {
    int pages = 0;
    QPointF shift;

    bool operator==(const Displacement& other) const
    {
        return pages == other.pages && (shift - other.shift).manhattanLength() < placeRounding;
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
        const QHash<const ChartExit*, ChipRoom> rooms = m_layout.chipRooms;
        do {
            widenForChips(rooms);
            settleBoxes(m_task, m_layout);
            keepUndisturbed(automatic, arrows);
        } while (routeMissingArrows(m_task, m_layout, m_keptChips));
        dropEmptyPages();
    }

private:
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
        area = keptWithin(area, m_body);
        carryBox(m_task.content, m_layout, *found, page, area.topLeft());
        found->area = area;
        dropChipsThatOverflow(*found);
        // The frame may have been on more pages, of which this is now one.
        std::erase_if(m_layout.boxes, [&](const PlacedBox& other) {
            return other.box == box && other.page == page && other.area != area;
        });
    }

    /// The automatic layout may have changed since the box was placed, and have chips that it had not.
    void dropChipsThatOverflow(const PlacedBox& placed)
    {
        const qreal height = placed.area.height();
        if (height <= 0 || outlineIn(m_style, m_task.content, placed).size.height() <= height + placeRounding)
            return;
        for (const ExitFrom& way : exitsOf(m_task.content, placed.box)) {
            if (way.canBeArrow)
                m_layout.chipRooms.remove(way.exit);
        }
    }

    /// Makes a box wide enough for a chip that it did not have `before`.
    void widenForChips(const QHash<const ChartExit*, ChipRoom>& before)
    {
        const auto isNew = [&](const ChartExit& exit) {
            return m_layout.chipRooms.value(&exit) > before.value(&exit);
        };
        for (PlacedBox& placed : m_layout.boxes) {
            const ChartBox& box = m_boxes[placed.box];
            if (box.isFrame() || box.shape == ChartBox::Shape::Table ||
                std::ranges::none_of(box.exits, isNew))
                continue;
            const qreal least = widthsFor(m_style, box, m_body.width(), 0).front();
            placed.area.setWidth(std::max(placed.area.width(), least));
        }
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
            const auto hasSize = [&placed](const PlacedBox* part) {
                const QSizeF more = placed.area.size() - part->area.size();
                return std::max(std::abs(more.width()), std::abs(more.height())) < placeRounding;
            };
            const auto isSame = [&](const PlacedBox* part) {
                return part->page == placed.page && hasSize(part) &&
                       (part->area.topLeft() - placed.area.topLeft()).manhattanLength() < placeRounding;
            };
            if (std::ranges::any_of(parts, isSame))
                continue;
            if (parts.size() == 1 && hasSize(parts.first()))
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
        m_keptChips.clear();
        for (int box = 0; box < std::ssize(m_boxes); ++box) {
            for (const ExitFrom& way : exitsOf(m_task.content, box)) {
                sources.insert(way.exit, box);
                if (displacements[box] == Displacement() && displacements[way.exit->to] == Displacement() &&
                    m_layout.chipRooms.value(way.exit) != ChipRoom::None)
                    m_keptChips << way.exit;
            }
        }
        m_layout.arrows.clear();
        for (PlacedArrow arrow : arrows) {
            m_keptChips.remove(arrow.exit);
            const int from = sources.value(arrow.exit);
            const std::optional<Displacement>& shared = displacements[from];
            if (!shared || shared != displacements[arrow.exit->to])
                continue;
            arrow.page += shared->pages;
            arrow.route.translate(shared->shift);
            const auto blocks = [&](const PlacedBox& other) {
                return other.page == arrow.page && displacements[other.box] != shared &&
                       !isInFrame(m_task.content, from, other.box) && runsInto(arrow.route, other.area);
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
    QSet<const ChartExit*> m_keptChips; ///< The chips between boxes that have stayed.
};

} // namespace

qreal shareOfPlacesFilled(const ChartContent& content, const ChartType& type, qreal padding,
                          qreal unitsInTenth)
{
    const BoxStyle style{type, padding, [](const ChartExit&) { return ExitChip{}; }};
    qreal boxes = 0;
    qreal filled = 0;
    for (const ChartBox& box : content.boxes) {
        if (box.shape > ChartBox::Shape::Nothing)
            continue;
        ++boxes;
        if (box.places.isEmpty())
            continue;
        const QSizeF size = QSizeF(box.places.last().area.size()) * unitsInTenth;
        const qreal height =
            setBox(style, box, {std::max(size.width(), narrowestPlaced), 0}).outline.size.height();
        filled += std::abs(height - size.height()) < 0.6 * unitsInTenth ? 1 : 0;
    }
    return filled > 0 ? filled / boxes : 0;
}

void applyPlaces(const LayoutTask& task, ChartLayout& layout, const PaperScale& scale)
{
    if (std::ranges::any_of(task.content.boxes, [](const ChartBox& box) { return !box.places.isEmpty(); }))
        PlaceApplier(task, layout, scale).apply();
}

} // namespace clockmaker::print
