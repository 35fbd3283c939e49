#include "core/render/print/chart/gutter_arrows.h"

#include "core/render/print/chart/packing.h"

namespace clockmaker::print {
namespace {

constexpr qreal entryDrop = StepBox::headerMiddle;
constexpr qreal arrowClearance = 2.5;
constexpr qreal longestClimb = 260;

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
QList<QPolygonF> waysFor(const WantedArrow& arrow, int columns, qreal gutter)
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

} // namespace

Marks gutterArrows(const std::vector<SeatedBox>& boxes, int columns, qreal gutter)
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
        const QList<QPolygonF> ways = waysFor(arrow, columns, gutter);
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

} // namespace clockmaker::print
