#include "core/render/print/chart/layout/frame_layout.h"

#include <list>

namespace clockmaker::print {
namespace {

using Role = SearchBox::Role;

constexpr qreal resultChipCost = 700;
constexpr qreal onlyWayChipCost = 190;
constexpr qreal forwardChipCost = 120;
constexpr qreal backChipCost = 70;
constexpr qreal areaShare = 0.45; ///< Of the cost of height, for the room that a box takes from later ones.
constexpr qreal wrapCost = 0.25;  ///< For each unit by which a box is taller than it need be.
constexpr qreal tooTallCost = 1e5;
constexpr qreal gutterWidth = 36;
constexpr std::size_t widestHurriedBeam = 2;
constexpr int mostFills = 3;
constexpr int mostSkipped = 8; ///< How many items may be passed over to fill a page.

/// Whether a box needs room for a chip is known only when its page is full, and that room changes its size.
/// So a page is filled again until every chip on it has room.
class PageFiller {
public:
    PageFiller(const LayoutTask& task, const std::vector<LayoutItem>& items, const FrameRoom& room)
        : m_task(task), m_givenItems(items), m_items(items), m_room(room), m_style(task.styleWith(m_rooms))
    {
        m_graph.boxes.resize(items.size());
        m_graph.edgesAt.resize(items.size());
        for (int item = 0; item < std::ssize(items); ++item) {
            if (items[item].options.front().part.isFirst)
                m_itemOf.insert(items[item].box, item);
            m_graph.boxes[item].role = items[item].role;
            m_waiting.push_back(item);
        }
        for (int item = 0; item < std::ssize(items); ++item)
            addEdgesFrom(item);
        weighEdges();
    }

    bool isDone() const { return m_waiting.empty(); }

    FramePage nextPage(qreal height)
    {
        Arrangement page = arranged(height);
        for (int fill = 1; makeRoomForChips(page, isHurried() || fill >= mostFills); ++fill)
            page = arranged(height);
        dropUnusedRoom(page, height);
        FramePage filled{.size = {0, page.height}};
        for (std::size_t seat = 0; seat < page.seats.size(); ++seat) {
            const int item = page.seats[seat].box;
            const BoxOption& option = m_items[item].options[page.seats[seat].variant];
            const QRectF& area = page.scene.boxes[seat];
            filled.boxes.push_back({m_items[item].box, 0, area, option.part});
            filled.add(option.inside, area.topLeft());
            filled.size.rwidth() = std::max(filled.size.width(), area.right());
            for (const ExitFrom& way : exitsFrom(item))
                filled.chipRooms.insert(way.exit, m_rooms.value(way.exit));
            m_waiting.erase(std::ranges::find(m_waiting, item));
        }
        for (std::size_t route = 0; route < page.edges.size(); ++route) {
            const int edge = page.edges[route];
            filled.arrows.push_back({m_exits[edge], 0, page.scene.routes[route]});
            for (const QPointF corner : page.scene.routes[route].points())
                filled.size.rwidth() = std::max(filled.size.width(), std::min(corner.x(), m_room.width));
            filled.size.rwidth() = std::max(filled.size.width(), page.scene.routes[route].label.right());
        }
        filled.cost += chipCostOf(page);
        return filled;
    }

private:
    /// In a long chart, every line has room for a chip from the start, so that few pages are filled twice.
    bool isHurried() const { return m_room.beam <= widestHurriedBeam; }
    const ChartBox& boxOf(int item) const { return m_task.content.boxes[m_items[item].box]; }

    std::vector<ExitFrom> exitsFrom(int item) const
    {
        return m_items[item].options.front().part.isLast ? exitsOf(m_task.content, m_items[item].box)
                                                         : std::vector<ExitFrom>();
    }

    void addEdgesFrom(int item)
    {
        for (const ExitFrom& way : exitsFrom(item)) {
            if (!way.canBeArrow || !m_itemOf.contains(way.exit->to)) {
                m_rooms[way.exit] = m_task.hasPages && !m_itemOf.contains(way.exit->to)
                                        ? ChipRoom::ChipWithPage
                                        : ChipRoom::Chip;
                continue;
            }
            const ArrowTask arrow = arrowTaskFor(m_task.type, boxOf(item), *way.exit);
            const int to = m_itemOf.value(way.exit->to);
            if (isHurried() && way.line >= 0 && m_items[to].role != Role::Result)
                m_rooms[way.exit] = ChipRoom::ChipWithPage;
            const auto index = static_cast<int>(m_graph.edges.size());
            m_graph.edges.push_back({item, way.line, to, way.exit->line, arrow.label, arrow.sideCost});
            m_exits.push_back(way.exit);
            m_graph.edgesAt[item].push_back(index);
            if (to != item)
                m_graph.edgesAt[to].push_back(index);
        }
    }

    void weighEdges()
    {
        std::vector<int> waysIn(m_items.size());
        for (const SearchEdge& edge : m_graph.edges)
            waysIn[edge.to] += edge.from < edge.to ? 1 : 0;
        for (SearchEdge& edge : m_graph.edges) {
            if (edge.to <= edge.from)
                edge.chipCost = backChipCost;
            else if (m_items[edge.to].role == Role::Result)
                edge.chipCost = resultChipCost;
            else
                edge.chipCost = waysIn[edge.to] == 1 ? onlyWayChipCost : forwardChipCost;
            // A chip is hard to follow to a box with no number.
            edge.chipCost *= boxOf(edge.to).number.isEmpty() ? 1.5 : 1;
        }
    }

    void measure(int item)
    {
        std::vector<SearchBox::Variant>& variants = m_graph.boxes[item].variants;
        if (!variants.empty())
            return;
        const ChartBox& box = boxOf(item);
        const auto hasRoom = [this](const ExitFrom& way) {
            return m_rooms.value(way.exit) != ChipRoom::None;
        };
        if (!box.isFrame() && std::ranges::any_of(exitsFrom(item), hasRoom)) {
            m_items[item].options.clear();
            for (const qreal width : widthsFor(m_style, box, m_room.width, m_task.spacing.arrowGap))
                m_items[item].options.push_back({width});
        }
        for (const BoxOption& option : m_items[item].options) {
            const BoxOutline outline = outlineOf(m_style, box, option);
            const qreal area = outline.size.height() * (outline.size.width() + m_task.spacing.gap);
            variants.push_back({outline, option.inside.cost +
                                             (area / m_room.width * m_task.spacing.heightCost * areaShare)});
        }
        const auto heightOf = [](const SearchBox::Variant& variant) { return variant.outline.size.height(); };
        const qreal lowest = heightOf(*std::ranges::min_element(variants, {}, heightOf));
        // The search would pay any cost for a narrow box that leaves room for another beside it.
        for (auto index = std::ssize(variants) - 1; index >= 0; --index) {
            if (heightOf(variants[index]) > std::max(lowest, m_room.first)) {
                variants.erase(variants.begin() + index);
                m_items[item].options.erase(m_items[item].options.begin() + index);
            }
        }
        for (SearchBox::Variant& variant : variants)
            variant.cost +=
                (heightOf(variant) > m_room.first ? tooTallCost : 0) +
                (heightOf(variant) - lowest) *
                    (box.shape == ChartBox::Shape::Table || box.isFrame() ? wrapCost : wrapCost / 3);
    }

    /// Arrows to the lines of a list may nest only if they run down its left, so a gutter is tried for them.
    Arrangement arranged(qreal height)
    {
        Arrangement page = searched(height, 0);
        const auto lacksArrow = [&](const Arrangement::Seat& seat) {
            return std::ranges::any_of(m_graph.edgesAt[seat.box], [&](int edge) {
                return m_graph.edges[edge].toLine >= 0 && std::ranges::count(page.edges, edge) == 0;
            });
        };
        if (isHurried() || std::ranges::none_of(page.seats, lacksArrow))
            return page;
        Arrangement indented = searched(height, gutterWidth);
        const auto isTooWide = [this](const QRectF& box) {
            return box.right() + gutterWidth > m_room.width + 0.01;
        };
        if (indented.seats.size() < page.seats.size() || indented.cost >= page.cost ||
            std::ranges::any_of(indented.scene.boxes, isTooWide))
            return page;
        for (std::size_t seat = 0; seat < indented.seats.size(); ++seat)
            indented.scene.boxes[seat].translate(gutterWidth, 0);
        for (Route& route : indented.scene.routes)
            route.translate({gutterWidth, 0});
        return indented;
    }

    Arrangement searched(qreal height, qreal gutter)
    {
        const ChartSpacing& spacing = m_task.spacing;
        PageSearch search(m_graph, {.room = {m_room.width - gutter, height},
                                    .margin = m_room.margin,
                                    .gutter = gutter,
                                    .gap = m_room.gap,
                                    .arrowGap = spacing.arrowGap,
                                    .heightCost = spacing.heightCost,
                                    .beam = m_room.beam});
        int skipped = 0;
        for (auto next = m_waiting.begin(); next != m_waiting.end() && skipped < mostSkipped;) {
            std::vector<int> cluster{*next++};
            while (next != m_waiting.end() && m_items[*next].role == Role::Result)
                cluster.push_back(*next++);
            const bool isFirst = search.best().seats.empty();
            const bool isContinuation = !m_items[cluster.front()].options.front().part.isFirst ||
                                        boxOf(cluster.front()).key.part >= partsPerContinuation;
            const bool mayJump = skipped == 0 || !isContinuation;
            for (const int item : cluster)
                measure(item);
            if (mayJump && search.add(cluster))
                continue;
            while (isFirst && !cluster.empty() && search.add(std::span(cluster).first(1)))
                cluster.erase(cluster.begin());
            if (!mayFillAfter(cluster.empty() ? *std::prev(next) : cluster.front(), next))
                break;
            ++skipped;
        }
        return search.best();
    }

    /// Later boxes may take the room that one could not use, unless the page would then be read out of order.
    bool mayFillAfter(int item, std::list<int>::const_iterator next) const
    {
        return next != m_waiting.end() && m_items[item].role != Role::Banner &&
               (m_items[item].role != Role::Step || !boxOf(item).isFrame());
    }

    /// Returns whether any box of the page has grown. With `forAll`, each exit gets the most that it could
    /// need.
    bool makeRoomForChips(const Arrangement& page, bool forAll)
    {
        QSet<const ChartExit*> drawn;
        for (const int edge : page.edges)
            drawn << m_exits[edge];
        std::vector<std::tuple<int, const ChartExit*, ChipRoom>> needs;
        bool isShort = false;
        for (const Arrangement::Seat& seat : page.seats) {
            for (const ExitFrom& way : exitsFrom(seat.box)) {
                const int to = m_itemOf.value(way.exit->to, -1);
                const bool isHere = to < 0 || std::ranges::count(page.seats, to, &Arrangement::Seat::box) > 0;
                ChipRoom need = isHere ? ChipRoom::Chip : ChipRoom::ChipWithPage;
                if (drawn.contains(way.exit))
                    need = ChipRoom::None;
                isShort = isShort || need > m_rooms.value(way.exit);
                const bool isSure = way.line < 0 || (to >= 0 && m_items[to].role == Role::Result);
                needs.emplace_back(seat.box, way.exit,
                                   forAll && !isSure ? std::max(need, ChipRoom::Chip) : need);
            }
        }
        for (const auto& [item, exit, need] : needs) {
            if (isShort && need > m_rooms.value(exit)) {
                m_rooms[exit] = need;
                m_graph.boxes[item].variants.clear();
            }
        }
        return isShort;
    }

    /// Fills the page once more without the room for chips that turned out to be arrows, if all goes as well.
    void dropUnusedRoom(Arrangement& page, qreal height)
    {
        const QHash<const ChartExit*, ChipRoom> rooms = m_rooms;
        const std::vector<SearchBox> boxes = m_graph.boxes;
        const std::vector<LayoutItem> items = m_items;
        for (const int edge : page.edges) {
            const int item = m_graph.edges[edge].from;
            if ((!isHurried() || m_graph.edges[edge].fromLine < 0) &&
                m_rooms.take(m_exits[edge]) != ChipRoom::None) {
                m_graph.boxes[item].variants.clear();
                m_items[item] = m_givenItems[item];
            }
        }
        if (m_rooms == rooms)
            return;
        // Only the same boxes, or the page would break elsewhere and need other chips.
        std::list<int> waiting = m_waiting;
        std::erase_if(m_waiting, [&page](int item) {
            return std::ranges::count(page.seats, item, &Arrangement::Seat::box) == 0;
        });
        Arrangement tidier = arranged(height);
        m_waiting = std::move(waiting);
        if (tidier.seats.size() == page.seats.size() && !makeRoomForChips(tidier, false)) {
            page = std::move(tidier);
            return;
        }
        m_rooms = rooms;
        m_graph.boxes = boxes;
        m_items = items;
    }

    qreal chipCostOf(const Arrangement& page) const
    {
        qreal cost = 0;
        for (const Arrangement::Seat& seat : page.seats) {
            for (const int edge : m_graph.edgesAt[seat.box]) {
                if (m_graph.edges[edge].from == seat.box && std::ranges::count(page.edges, edge) == 0)
                    cost += m_graph.edges[edge].chipCost;
            }
        }
        for (const Route& route : page.scene.routes)
            cost += route.cost;
        return cost;
    }

    const LayoutTask& m_task;
    const std::vector<LayoutItem>& m_givenItems;
    std::vector<LayoutItem> m_items; ///< A box's widths are found again when it gains room for a chip.
    FrameRoom m_room;
    QHash<const ChartExit*, ChipRoom> m_rooms;
    BoxStyle m_style;
    QHash<int, int> m_itemOf;              ///< By box: the item at which arrows enter it.
    SearchGraph m_graph;                   ///< Its boxes are the items.
    std::vector<const ChartExit*> m_exits; ///< By edge.
    std::list<int> m_waiting;
};

} // namespace

BoxOutline outlineOf(const BoxStyle& style, const ChartBox& box, const BoxOption& option)
{
    if (!box.isFrame())
        return setBox(style, box, {option.width, 0}).outline;
    const qreal height =
        option.inside.size.height() + marginsOf(style, box, option.part, option.width).bottom();
    return setFrame(style, box, option.part, {option.width, height}).outline;
}

void FramePage::add(const FramePage& inner, QPointF corner)
{
    for (const PlacedBox& box : inner.boxes)
        boxes.emplace_back(box).area.translate(corner);
    for (const PlacedArrow& arrow : inner.arrows)
        arrows.emplace_back(arrow).route.translate(corner);
    chipRooms.insert(inner.chipRooms);
    cost += inner.cost;
}

std::vector<FramePage> fillPages(const LayoutTask& task, const std::vector<LayoutItem>& items,
                                 const FrameRoom& room, const std::function<bool(const FramePage&)>& onPage)
{
    std::vector<FramePage> pages;
    for (PageFiller filler(task, items, room); !filler.isDone();) {
        pages.push_back(filler.nextPage(pages.empty() ? room.first : room.others));
        if (!onPage(pages.back()))
            break;
    }
    return pages;
}

} // namespace clockmaker::print
