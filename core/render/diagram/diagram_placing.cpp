#include "core/render/diagram/diagram.h"
#include "core/render/diagram/layout/ordering.h"

namespace clockmaker {
namespace {

/// More steps than this without positions are laid out together, beside the others.
constexpr std::size_t fewStragglers = 12;

QPoint onGrid(QPointF point, int grid)
{
    return (point / grid).toPoint() * grid;
}

/// A box's only arrow leaves by the bottom if it comes from the last line, so that a chain runs straight.
bool leavesByBottom(const DiagramBox& box, const DiagramBox& target, int line)
{
    const QList<BoxLine>& lines = box.content.lines;
    const auto isArrow = [](const BoxLine& each) { return each.link && each.link->arrow; };
    // From a row it must not seem to serve the others, so each of those must show where it goes.
    const auto showsItsExit = [](const BoxLine& each) {
        return each.link || each.role == BoxLine::Role::Paragraph || each.endsTrail() ||
               each.slot.branch == JumpSlot::Branch::Body;
    };
    return line == lines.size() - 1 && target.area.top() > box.area.bottom() + Theme::gutter &&
           std::ranges::count_if(lines, isArrow) == 1 &&
           (lines[line].role == BoxLine::Role::Shared || std::ranges::all_of(lines, showsItsExit));
}

} // namespace

std::vector<QPoint> Diagram::tidyCorners() const
{
    LayoutTask task{.jumps = m_jumps,
                    .start = indexOf(m_flow.start),
                    .width = m_options.width,
                    .spacing = m_options.spacing};
    for (const DiagramBox& box : m_boxes) {
        task.sizes.push_back(box.shape.size);
        task.ranks.push_back(box.rank);
    }
    return m_nesting.layOut(task);
}

std::vector<int> Diagram::placeThoseWithPositions()
{
    std::vector<int> unplaced;
    for (int index = 0; index < std::ssize(m_boxes); ++index) {
        DiagramBox& box = m_boxes[index];
        box.area.setSize(box.shape.size);
        if (m_options.ownPositions && box.step->position)
            box.area.moveTopLeft(*box.step->position);
        else
            unplaced.push_back(index);
    }
    return unplaced;
}

void Diagram::settle()
{
    const std::vector<int> unplaced = placeThoseWithPositions();
    if (unplaced.size() == m_boxes.size()) {
        const std::vector<QPoint> corners = tidyCorners();
        for (const int box : unplaced)
            m_boxes[box].area.moveTopLeft(corners[box]);
    } else if (!unplaced.empty()) {
        placeStragglers(unplaced);
    }
    route(true);
}

void Diagram::placeStragglers(const std::vector<int>& unplaced)
{
    const DiagramSpacing& spacing = m_options.spacing;
    std::vector<QRectF> taken;
    for (const DiagramBox& box : m_boxes) {
        if (box.step->position)
            taken.push_back(box.area);
    }
    const QPoint beside =
        onGrid(BoxIndex(taken).bounds().topRight() + QPointF(2 * spacing.channel, 0), spacing.grid);

    if (unplaced.size() > fewStragglers) {
        const std::vector<QPoint> corners = tidyCorners();
        QRect block;
        for (const int box : unplaced)
            block |= QRect(corners[box], m_boxes[box].shape.size);
        for (const int box : unplaced)
            m_boxes[box].area.moveTopLeft(beside + corners[box] - block.topLeft());
        return;
    }
    const Successors sources = reversedArrows(m_jumps);
    for (const int box : unplaced) {
        QRectF area(beside, m_boxes[box].shape.size);
        const auto isPlaced = [&](int other) { return other < box || m_boxes[other].step->position; };
        const auto source = std::ranges::find_if(sources[box], isPlaced);
        if (source != sources[box].end()) {
            const QRectF& above = m_boxes[*source].area;
            area.moveTopLeft(onGrid(
                {above.center().x() - (area.width() / 2), above.bottom() + spacing.channel + spacing.grid},
                spacing.grid));
        }
        area.moveTopLeft(BoxIndex(taken).freePlaceNear(area, 5 * spacing.grid));
        taken.push_back(m_boxes[box].area = area);
    }
}

Connection Diagram::connectionOf(int from, int line) const
{
    const DiagramBox& box = m_boxes[from];
    const BoxLine& source = box.content.lines[line];
    Connection connection{from, source.link->box};
    const DiagramBox& target = m_boxes[connection.to];
    if (!box.content.loopTitle.isEmpty() && source.slot.branch != JumpSlot::Branch::Body) {
        const LoopBand* band = bandOf(from);
        connection.fromBand = band && liesBelow(*band, target.area, m_options.spacing);
    }
    if (!connection.fromBand && !box.shape.lines.empty() && !leavesByBottom(box, target, line))
        connection.leaveAt = box.shape.lines[line].portY;
    return connection;
}

void Diagram::route(bool everything)
{
    std::vector<bool> moved(m_boxes.size(), true);
    for (int box = 0; !everything && box < m_index.size(); ++box)
        moved[box] = m_index[box] != m_boxes[box].area;
    if (everything || std::ranges::find(moved, true) != moved.end()) {
        std::vector<QRectF> areas(m_boxes.size());
        std::ranges::transform(m_boxes, areas.begin(), &DiagramBox::area);
        m_index = BoxIndex(std::move(areas));
        const std::vector<LoopBand> before =
            std::exchange(m_bands, m_nesting.bands(m_index, m_jumps, m_options.spacing));
        // The arrows from the foot of a band move with it.
        for (std::size_t band = 0; band < std::min(before.size(), m_bands.size()); ++band) {
            if (before[band].area != m_bands[band].area)
                moved[m_bands[band].head] = true;
        }
    }

    std::vector<DiagramArrow> arrows;
    arrows.reserve(m_arrows.size());
    std::vector<Connection> stale;
    std::vector<std::size_t> staleArrows;
    for (int from = 0; from < std::ssize(m_boxes); ++from) {
        const DiagramBox& box = m_boxes[from];
        for (int line = 0; line < box.content.lines.size(); ++line) {
            const std::optional<BoxLink>& link = box.content.lines[line].link;
            if (!link || !link->arrow)
                continue;
            const Connection connection = connectionOf(from, line);
            const std::size_t next = arrows.size();
            if (!moved[from] && !moved[link->box] && next < m_arrows.size() &&
                m_arrows[next].connection == connection) {
                arrows.push_back(std::move(m_arrows[next]));
                arrows.back().line = line;
                continue;
            }
            arrows.push_back({connection, line});
            stale.push_back(connection);
            staleArrows.push_back(next);
        }
    }
    std::vector<QPolygonF> lines = routeAroundBands(m_index, m_bands, stale, m_options.spacing);
    for (std::size_t i = 0; i < lines.size(); ++i) {
        DiagramArrow& arrow = arrows[staleArrows[i]];
        arrow.points = std::move(lines[i]);
        arrow.bounds = arrow.points.boundingRect().adjusted(-5, -5, 5, 5);
    }
    m_arrows = std::move(arrows);
    m_settled = everything || (m_settled && stale.empty());
}

QPolygonF Diagram::routeOfChip(const DiagramBox& box, const BoxLine& line) const
{
    const DiagramBox& target = m_boxes[line.link->box];
    Connection connection{indexOf(box.step->id), line.link->box, box.shapeOf(line).portY};
    if (const BoxShape::Line* row = target.lineOf(line.link->to.row))
        connection.enterAt = row->portY;
    else if ((m_nesting.headOf(connection.from) == m_nesting.headOf(connection.to)
                  ? target.rank <= box.rank
                  : target.area.top() <= box.area.top()) &&
             target.step->id != m_flow.start)
        connection.enterAt = Theme::stepHeaderHeight / 2.0;
    return routeConnections(m_index, {&connection, 1}, m_options.spacing).front();
}

} // namespace clockmaker
