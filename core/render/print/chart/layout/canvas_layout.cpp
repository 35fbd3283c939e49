#include "core/render/print/chart/layout/canvas_layout.h"

#include "core/render/print/outline/canvas_fit.h"

namespace clockmaker::print {
namespace {

constexpr QSizeF sizeOnCanvas(200, 40);
constexpr QPoint followerOffset(240, 50); ///< From a box, to those that it leads to and that have no place.
constexpr int mostSeatings = 3;

/// By box: its place on the canvas, or else one beside a box that it is joined to.
QHash<int, QPoint> canvasSpotsOf(const ChartContent& content, const std::vector<LayoutItem>& items)
{
    QHash<int, QPoint> spots;
    for (const LayoutItem& item : items) {
        if (const std::optional<QPoint> spot = content.boxes[item.box].onCanvas)
            spots.insert(item.box, *spot);
    }
    for (qsizetype known = -1; known < spots.size();) {
        known = spots.size();
        for (const LayoutItem& item : items) {
            std::vector<ExitFrom> ways = exitsOf(content, item.box);
            std::erase_if(ways, [&](const ExitFrom& way) {
                return content.boxes[way.exit->to].parent != content.boxes[item.box].parent;
            });
            const auto placed =
                std::ranges::find_if(ways, [&](const ExitFrom& way) { return spots.contains(way.exit->to); });
            if (!spots.contains(item.box) && placed != ways.end())
                spots.insert(item.box, spots.value(placed->exit->to) - QPoint(0, followerOffset.y()));
            if (!spots.contains(item.box))
                continue;
            // The way straight down is left to an arrow that goes on to a box of the canvas.
            int column = placed == ways.end() ? 0 : 1;
            for (const ExitFrom& way : ways) {
                if (!spots.contains(way.exit->to))
                    spots.insert(way.exit->to, spots.value(item.box) +
                                                   QPoint(followerOffset.x() * column++, followerOffset.y()));
            }
        }
    }
    return spots;
}

class CanvasSeater {
public:
    /// The items are from the top of the canvas down. Those with no spot come first, across the page.
    CanvasSeater(const LayoutTask& task, std::vector<LayoutItem> items, const QHash<int, QPoint>& spots,
                 const FrameRoom& room)
        : m_task(task), m_items(std::move(items)), m_room(room), m_style(task.styleWith(m_rooms)),
          m_gap(task.spacing.arrowGap), m_fit(areasOf(spots), {.width = room.width + m_gap,
                                                               .narrowestBox = 140,
                                                               .easyBox = 200,
                                                               .widestBox = 320,
                                                               .gap = m_gap,
                                                               .channel = m_gap})
    {}

    /// Room for a chip changes a box's size, so the boxes are seated again until every chip has room.
    std::vector<FramePage> pages()
    {
        for (int seating = 1;; ++seating) {
            seatAll();
            std::vector<FramePage> pages = routed();
            if (!makeRoomForChips(pages, seating >= mostSeatings))
                return pages;
        }
    }

private:
    struct Seated {
        BoxOutline outline;
        int page = 0;
        QPointF corner{};
    };

    const ChartBox& boxOf(const LayoutItem& item) const { return m_task.content.boxes[item.box]; }

    std::vector<QRectF> areasOf(const QHash<int, QPoint>& spots) const
    {
        const QPoint anywhere = spots.value(m_items.back().box);
        std::vector<QRectF> areas;
        areas.reserve(m_items.size());
        for (const LayoutItem& item : m_items)
            areas.emplace_back(spots.value(item.box, anywhere), sizeOnCanvas);
        return areas;
    }

    std::vector<ExitFrom> exitsFrom(const LayoutItem& item) const
    {
        return item.options.front().part.isLast ? exitsOf(m_task.content, item.box) : std::vector<ExitFrom>();
    }

    /// In a column of the canvas, if it can stand in one.
    BoxOutline outlineOf(const LayoutItem& item) const
    {
        const ChartBox& box = boxOf(item);
        const BoxOption& first = item.options.front();
        if (box.isFrame()) {
            return print::outlineOf(m_style, box, first);
        }
        if (box.columns.isEmpty() && item.role != SearchBox::Role::Banner) {
            const qreal width = std::ranges::max(widthsFor(m_style, box, m_fit.boxWidth(), m_gap));
            if (BoxOutline outline = setBox(m_style, box, {width, 0}).outline;
                outline.size.height() <= m_room.first)
                return outline;
        }
        return setBox(m_style, box, {std::ranges::max(item.options, {}, &BoxOption::width).width, 0}).outline;
    }

    qreal roomOn(int page) const { return page == 0 ? m_room.first : m_room.others; }

    void seatAll()
    {
        m_seated.clear();
        m_page = 0;
        m_used = 0;
        std::vector<CanvasFit::Piece> waiting;
        for (const LayoutItem& item : m_items) {
            const auto index = static_cast<int>(m_seated.size());
            const QSizeF size = m_seated.emplace_back(Seated{outlineOf(item)}).outline.size;
            if (size.width() <= m_fit.boxWidth() && item.role != SearchBox::Role::Banner) {
                waiting.push_back({index, size.height()});
                continue;
            }
            seatInColumns(std::exchange(waiting, {}));
            if (m_used > 0 && m_used + size.height() > roomOn(m_page)) {
                ++m_page;
                m_used = 0;
            }
            m_seated.back().page = m_page;
            m_seated.back().corner = {(m_room.width - size.width()) / 2, m_used};
            m_used += size.height() + m_gap;
        }
        seatInColumns(waiting);
    }

    void seatInColumns(const std::vector<CanvasFit::Piece>& pieces)
    {
        const std::vector<CanvasFit::Seat> seats = m_fit.seat(pieces, roomOn(m_page) - m_used, m_room.others);
        const int firstPage = m_page;
        const qreal top = m_used;
        for (std::size_t piece = 0; piece < pieces.size(); ++piece) {
            const CanvasFit::Seat& seat = seats[piece];
            Seated& seated = m_seated[pieces[piece].box];
            seated.page = firstPage + seat.page;
            const qreal width = seated.outline.size.width();
            seated.corner = {std::clamp(seat.area.center().x() - ((width + m_gap) / 2), 0.0,
                                        std::max(0.0, m_room.width - width)),
                             seat.area.top() + (seat.page == 0 ? top : 0)};
            std::tie(m_page, m_used) =
                std::max(std::pair(m_page, m_used),
                         std::pair(seated.page, seated.corner.y() + seat.area.height() + m_gap));
        }
    }

    std::vector<FramePage> routed()
    {
        std::vector<FramePage> pages(m_page + 1);
        std::vector<ArrowScene> scenes(pages.size());
        m_entries.clear();
        for (std::size_t item = 0; item < m_items.size(); ++item) {
            const Seated& seated = m_seated[item];
            const BoxOption& option = m_items[item].options.front();
            const QRectF area(seated.corner, seated.outline.size);
            FramePage& page = pages[seated.page];
            page.boxes.push_back({m_items[item].box, 0, area, option.part});
            page.add(option.inside, area.topLeft());
            page.size = {m_room.width, std::max(page.size.height(), area.bottom())};
            scenes[seated.page].boxes.push_back(area);
            scenes[seated.page].bounds = QRectF({}, page.size).adjusted(-m_room.margin, 0, m_room.margin, 0);
            if (option.part.isFirst)
                m_entries.insert(m_items[item].box, &seated);
        }
        for (auto& [arrow, task] : wantedArrows()) {
            ArrowScene& scene = scenes[arrow.page];
            std::optional<Route> route = routeArrow(scene, task);
            if (!route && task.to.box.bottom() > task.from.box.top())
                route = routeArrow(scene, task, Routing::Forced);
            if (route) {
                scene.routes.push_back(*route);
                pages[arrow.page].arrows.push_back({arrow.exit, 0, *route});
            }
        }
        return pages;
    }

    /// The shortest first.
    std::vector<std::pair<PlacedArrow, ArrowTask>> wantedArrows() const
    {
        std::vector<std::pair<PlacedArrow, ArrowTask>> wanted;
        for (std::size_t item = 0; item < m_items.size(); ++item) {
            const Seated& from = m_seated[item];
            for (const ExitFrom& way : exitsFrom(m_items[item])) {
                const Seated* to = m_entries.value(way.exit->to);
                if (!way.canBeArrow || !to || to == &from || to->page != from.page)
                    continue;
                ArrowTask task = arrowTaskFor(m_task.type, boxOf(m_items[item]), *way.exit);
                task.from = endAt(from.outline, from.corner, way.line);
                task.to = endAt(to->outline, to->corner, way.exit->line);
                wanted.emplace_back(PlacedArrow{way.exit, from.page, {}}, task);
            }
        }
        std::ranges::stable_sort(wanted, {}, [](const auto& each) { return leastCostOf(each.second); });
        return wanted;
    }

    /// Returns whether any box has grown. With `forAll`, every exit then gets room, so that the seating ends.
    bool makeRoomForChips(std::vector<FramePage>& pages, bool forAll)
    {
        bool isShort = false;
        for (std::size_t item = 0; item < m_items.size(); ++item) {
            FramePage& page = pages[m_seated[item].page];
            for (const ExitFrom& way : exitsFrom(m_items[item])) {
                const Seated* to = m_entries.value(way.exit->to);
                const bool isAway = to ? to->page != m_seated[item].page : m_task.hasPages;
                ChipRoom need = isAway ? ChipRoom::ChipWithPage : ChipRoom::Chip;
                if (!forAll && std::ranges::count(page.arrows, way.exit, &PlacedArrow::exit) > 0)
                    need = ChipRoom::None;
                ChipRoom& room = m_rooms[way.exit];
                isShort = isShort || need > room;
                room = std::max(room, need);
                page.chipRooms.insert(way.exit, room);
            }
        }
        return isShort;
    }

    const LayoutTask& m_task;
    std::vector<LayoutItem> m_items;
    FrameRoom m_room;
    QHash<const ChartExit*, ChipRoom> m_rooms;
    BoxStyle m_style;
    qreal m_gap;
    CanvasFit m_fit;
    std::vector<Seated> m_seated;        ///< By item.
    QHash<int, const Seated*> m_entries; ///< By box: the part at which arrows enter it.
    int m_page = 0;
    qreal m_used = 0; ///< Of that page, with the gap below its last box.
};

} // namespace

std::vector<FramePage> fillPagesAsOnCanvas(const LayoutTask& task, const std::vector<LayoutItem>& items,
                                           const FrameRoom& room,
                                           const std::function<bool(const FramePage&)>& onPage)
{
    const QHash<int, QPoint> spots = canvasSpotsOf(task.content, items);
    std::vector<LayoutItem> seated;
    std::vector<LayoutItem> others;
    for (const LayoutItem& item : items) {
        const bool isHeading =
            item.role == SearchBox::Role::Banner && !task.content.boxes[item.box].isFrame();
        (spots.contains(item.box) || isHeading ? seated : others).push_back(item);
    }
    std::ranges::stable_sort(seated, {}, [&spots](const LayoutItem& item) {
        return std::pair(spots.contains(item.box), spots.value(item.box).y());
    });
    std::vector<FramePage> pages = CanvasSeater(task, std::move(seated), spots, room).pages();
    if (!std::ranges::all_of(pages, onPage) || others.empty())
        return pages;

    const qreal top = pages.back().size.height() + task.spacing.arrowGap;
    FrameRoom left = room;
    left.first = (pages.size() == 1 ? room.first : room.others) - top;
    std::vector<FramePage> rest =
        left.first > 0 ? fillPages(task, others, left, onPage) : std::vector<FramePage>();
    if (rest.empty() || rest.front().size.height() > left.first) {
        left.first = room.others;
        rest = fillPages(task, others, left, onPage);
    } else {
        pages.back().add(rest.front(), {0, top});
        pages.back().size.setHeight(top + rest.front().size.height());
        rest.erase(rest.begin());
    }
    pages.insert(pages.end(), rest.begin(), rest.end());
    return pages;
}

} // namespace clockmaker::print
