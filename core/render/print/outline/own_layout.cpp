#include "core/render/diagram/layout/routing.h"
#include "core/render/print/outline/canvas_fit.h"
#include "core/render/print/outline/canvas_plan.h"
#include "core/render/print/outline/flow_outline.h"

#include <QMap>

#include <algorithm>

namespace clockmaker::print {
namespace {

constexpr qreal notePadding = 6;
constexpr qreal groupPadding = 6;
constexpr qreal innerGroupPadding = 3;
constexpr qreal tallestLabels = 3 * Typesetter::leading;

class OwnLayout {
public:
    OwnLayout(const FlowOutline& outline, const FlowOutline::Room& room)
        : m_outline(outline), m_type(outline.type()), m_room(room),
          m_plan(canvasPlanOf(outline.design(), outline.flow())), m_labels(m_plan.boxes.size()),
          m_inset(m_plan.groups.empty() ? 0 : groupPadding + 1)
    {
        for (int group = 0; group < std::ssize(m_plan.groups); ++group) {
            for (const int step : m_plan.groups[group].steps)
                m_groupsOf[step] << group;
        }
        // A label with no room above its group's first box becomes a note, which may change the width.
        while (!setLabels(fit().boxWidth())) {
        }
    }

    /// Returns nothing if `sparesChips` and a jump would then be shown by neither an arrow nor a chip.
    std::optional<Strips> pages(bool sparesChips)
    {
        const CanvasFit canvas = fit();
        const qreal tallest = m_room.others - (m_inset > 0 ? tallestLabels + Theme::gap + (2 * m_inset) : 0);
        const std::vector<std::pair<int, Strip>> notes = setNotes(canvas.boxWidth(), tallest);
        m_boxes = m_outline.setOnPages(
            canvas.boxWidth(), tallest, m_room.firstPage, sparesChips,
            [&](const std::vector<StepBox>& boxes) { return seat(canvas, boxes, notes); });
        std::vector<std::vector<int>> piecesOn;
        for (int piece = 0; piece < std::ssize(m_seats); ++piece) {
            piecesOn.resize(std::max<std::size_t>(piecesOn.size(), m_seats[piece].page + 1));
            piecesOn[m_seats[piece].page].push_back(piece);
        }
        Strips strips;
        m_arrowsLost = false;
        for (const std::vector<int>& pieces : piecesOn) {
            Strip& strip = strips.emplace_back();
            Marks marks = frames(pieces);
            for (const int piece : pieces) {
                const QRectF& area = m_seats[piece].area;
                const auto note = static_cast<std::size_t>(piece) - m_boxes.size();
                addMarks(marks, isStep(piece) ? m_boxes[piece].strip.marks : notes[note].second.marks,
                         area.topLeft());
                strip.height = std::max(strip.height, area.bottom() + (2 * m_inset));
            }
            addMarks(marks, arrows(pieces, strip.height - m_inset));
            addMarks(marks, labels(pieces));
            addMarks(strip.marks, marks, {0, m_inset});
        }
        return sparesChips && m_arrowsLost ? std::nullopt : std::optional(strips);
    }

private:
    CanvasFit fit() const
    {
        std::vector<QRectF> areas = m_plan.boxes;
        for (const CanvasPlan::Label& note : m_plan.notes)
            areas.push_back(note.area);
        return {std::move(areas),
                {.width = m_room.width,
                 .narrowestBox = 110,
                 .easyBox = 140,
                 .widestBox = 190,
                 .gap = 18,
                 .channel = 30 + (2 * m_inset)}};
    }

    bool setLabels(qreal width)
    {
        std::ranges::fill(m_labels, Strips());
        for (CanvasPlan::Label& group : m_plan.groups) {
            Strips& labels = m_labels[group.steps.front()];
            append(labels, m_type.set({strong(group.text, Tone::Secondary)}, width));
            if (heightOf(labels) > tallestLabels) {
                m_plan.notes.push_back(
                    {std::exchange(group.text, {}), QRectF(group.area.topLeft(), QSizeF(width, 1))});
                return false;
            }
        }
        return true;
    }

    /// Each with its place among the areas of the canvas. A note too tall for a page is in several parts.
    std::vector<std::pair<int, Strip>> setNotes(qreal width, qreal tallest) const
    {
        std::vector<std::pair<int, Strip>> parts;
        auto place = static_cast<int>(m_plan.boxes.size());
        const Theme& theme = m_type.theme();
        for (const CanvasPlan::Label& note : m_plan.notes) {
            const Strips lines = m_type.set({{note.text}}, width - (2 * notePadding));
            for (std::span<const Strip> rest = lines; !rest.empty();) {
                const std::size_t count = stripsFitting(rest, tallest - (2 * notePadding), true);
                const Strip words = stacked(rest.first(count));
                Strip part{words.height + (2 * notePadding)};
                part.marks.emplace_back(Panel{{0, 0, width, part.height}, theme.caution.tint, theme.edge, 2});
                addMarks(part.marks, words.marks, {notePadding, notePadding});
                parts.emplace_back(place, std::move(part));
                rest = rest.subspan(count);
            }
            ++place;
        }
        return parts;
    }

    std::vector<int> seat(const CanvasFit& canvas, const std::vector<StepBox>& boxes,
                          const std::vector<std::pair<int, Strip>>& notes)
    {
        std::vector<CanvasFit::Piece> pieces;
        for (const StepBox& box : boxes) {
            const int step = m_outline.indexOf(box.step);
            const qreal label = box.isContinuation ? 0 : heightOf(m_labels[step]);
            pieces.push_back({step, box.strip.height, label > 0 ? label + Theme::gap : 0});
        }
        for (const auto& [place, note] : notes)
            pieces.push_back({place, note.height});
        m_seats = canvas.seat(pieces, m_room.first - (2 * m_inset), m_room.others - (2 * m_inset));
        std::vector<int> pages(m_seats.size());
        std::ranges::transform(m_seats, pages.begin(), &CanvasFit::Seat::page);
        return pages;
    }

    bool isStep(int piece) const { return piece < std::ssize(m_boxes); }
    int stepOf(int piece) const { return isStep(piece) ? m_outline.indexOf(m_boxes[piece].step) : -1; }
    QRectF withHeadroom(int piece) const
    {
        return m_seats[piece].area.adjusted(0, -m_seats[piece].headroom, 0, 0);
    }

    Marks frames(const std::vector<int>& pieces) const
    {
        QMap<int, QRectF> boundsOfGroups;
        for (const int piece : pieces) {
            for (const int group : m_groupsOf.value(stepOf(piece)))
                boundsOfGroups[group] |= withHeadroom(piece);
        }
        Marks marks;
        QList<QRectF> drawn;
        for (const QRectF& bounds : std::as_const(boundsOfGroups)) {
            const bool isInner =
                std::ranges::any_of(drawn, [&](const QRectF& other) { return other.contains(bounds); });
            const qreal padding = isInner ? innerGroupPadding : groupPadding;
            drawn << bounds.adjusted(-padding, -padding, padding, padding);
            marks.emplace_back(Panel{drawn.last(), m_type.theme().panel, m_type.theme().edge,
                                     Theme::cardRadius + padding / 2});
        }
        return marks;
    }

    /// Each hides any arrow that runs behind it.
    Marks labels(const std::vector<int>& pieces) const
    {
        Marks marks;
        for (const int piece : pieces) {
            if (!isStep(piece) || m_boxes[piece].isContinuation)
                continue;
            QPointF corner = withHeadroom(piece).topLeft();
            for (const Strip& line : m_labels[stepOf(piece)]) {
                for (const Mark& mark : line.marks) {
                    if (const auto* words = std::get_if<Words>(&mark))
                        marks.emplace_back(
                            Panel{{corner, QSizeF(words->width, line.height)}, m_type.theme().panel});
                }
                addMarks(marks, line.marks, corner);
                corner.ry() += line.height;
            }
        }
        return marks;
    }

    Marks arrows(const std::vector<int>& pieces, qreal height)
    {
        std::vector<QRectF> areas;
        QHash<StepId, int> placeOf;
        for (const int piece : pieces) {
            if (isStep(piece) && !m_boxes[piece].isContinuation)
                placeOf.insert(m_boxes[piece].step, static_cast<int>(areas.size()));
            areas.push_back(withHeadroom(piece));
        }
        std::vector<Connection> connections;
        for (int from = 0; from < std::ssize(pieces) && isStep(pieces[from]); ++from) {
            for (const StepId to : m_outline.arrowsFrom(m_boxes[pieces[from]])) {
                if (!placeOf.contains(to)) {
                    m_arrowsLost = true;
                    continue;
                }
                Connection& connection = connections.emplace_back(Connection{from, placeOf.value(to)});
                if (areas[connection.to].top() < areas[from].bottom()) {
                    connection.enterAt = m_seats[pieces[connection.to]].headroom + StepBox::headerMiddle;
                    connection.leaveAt = m_seats[pieces[from]].headroom + StepBox::headerMiddle;
                }
            }
        }
        const BoxIndex index(areas);
        std::vector<QPolygonF> lines = routeConnections(index, connections, m_outline.spacing());
        Marks marks;
        for (std::size_t i = 0; i < lines.size(); ++i) {
            const QRectF bounds = lines[i].boundingRect();
            if (bounds.left() < 0 || bounds.top() < 0 || bounds.right() > m_room.width ||
                bounds.bottom() > height || !index.isClear(lines[i])) {
                m_arrowsLost = true;
                continue;
            }
            if (!connections[i].enterAt)
                lines[i].last().ry() += m_seats[pieces[connections[i].to]].headroom;
            marks.emplace_back(Arrow{lines[i]});
        }
        return marks;
    }

    const FlowOutline& m_outline;
    const Typesetter& m_type;
    FlowOutline::Room m_room;
    CanvasPlan m_plan;
    std::vector<Strips> m_labels;      ///< For each step, those of the groups that begin with it.
    qreal m_inset;                     ///< Above and below a page, for the frames of groups.
    QHash<int, QList<int>> m_groupsOf; ///< By step.
    std::vector<StepBox> m_boxes;
    std::vector<CanvasFit::Seat> m_seats; ///< For the boxes, and then the notes.
    bool m_arrowsLost = false;
};

} // namespace

bool FlowOutline::keepsOwnLayout() const
{
    return m_printedDesign.settings().ownLayout && isArrangedByHand(m_flow);
}

Strips FlowOutline::inOwnLayout(const Room& room) const
{
    OwnLayout layout(*this, room);
    const std::optional<Strips> spare = layout.pages(true);
    return spare ? *spare : layout.pages(false).value_or(Strips());
}

} // namespace clockmaker::print
