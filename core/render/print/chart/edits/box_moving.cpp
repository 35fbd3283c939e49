#include "core/render/print/chart/edits/box_moving.h"

#include "core/base/overloaded.h"
#include "core/render/print/page/strips.h"

#include <algorithm>
#include <cmath>

namespace clockmaker::print {
namespace {

/// An arrow stops a little short of its box.
constexpr QMarginsF arrowSlack(3, 3, 3, 3);

QRectF extentOf(const Mark& mark)
{
    return std::visit(
        Overloaded{[](const Words& words) { return QRectF(words.baseline, QSizeF(words.width, 0)); },
                   [](const Plate& plate) { return plate.outline.boundingRect(); },
                   [](const Stroke& stroke) { return QRectF(stroke.line.p1(), stroke.line.p2()); },
                   [](const Arrow& arrow) { return arrow.points.boundingRect(); },
                   [](const Anchor& anchor) { return QRectF(anchor.at, QSizeF(0, 0)); },
                   [](const auto& other) { return other.area; }},
        mark);
}

/// The point of `to` that matches `point` of `from`.
QPointF carried(QPointF point, const QRectF& from, const QRectF& to)
{
    const QPointF offset = point - from.topLeft();
    return to.topLeft() +
           QPointF(offset.x() * to.width() / from.width(), offset.y() * to.height() / from.height());
}

bool runsAcross(QPointF from, QPointF to)
{
    return std::abs(to.x() - from.x()) > std::abs(to.y() - from.y());
}

/// A path with right angles between new ends, which leaves and arrives along the same axes as `old`.
QPolygonF stretched(const QPolygonF& old, QPointF start, QPointF end)
{
    const bool leavesAcross = runsAcross(old.at(0), old.at(1));
    const bool arrivesAcross = runsAcross(old.at(old.size() - 2), old.last());
    const QPointF middle = (start + end) / 2;
    QPolygonF path{start};
    if (leavesAcross != arrivesAcross)
        path << (leavesAcross ? QPointF(end.x(), start.y()) : QPointF(start.x(), end.y()));
    else if (leavesAcross)
        path << QPointF(middle.x(), start.y()) << QPointF(middle.x(), end.y());
    else
        path << QPointF(start.x(), middle.y()) << QPointF(end.x(), middle.y());
    path << end;
    path.erase(std::ranges::unique(path).begin(), path.end());
    return path.size() > 1 ? path : old;
}

} // namespace

Booklet withBoxMoved(Booklet booklet, const ShownBox& box, const PageArea& to)
{
    const QRectF reach = box.area + arrowSlack;
    const auto follow = [&](QPointF end) {
        return reach.contains(end) ? carried(end, box.area, to.area) : end;
    };
    // The contents of a box that is being resized stay where they are.
    const QPointF shift =
        to.area.size() == box.area.size() ? to.area.topLeft() - box.area.topLeft() : QPointF();
    Marks staying;
    Marks going;
    for (Mark& mark : booklet.pages.at(box.page).marks) {
        const QRectF extent = extentOf(mark);
        if (auto* handle = std::get_if<BoxHandle>(&mark); handle && handle->key == box.key) {
            handle->area = to.area.translated(-shift);
            going.push_back(std::move(mark));
        } else if (reach.contains(extent.topLeft()) && reach.contains(extent.bottomRight())) {
            going.push_back(std::move(mark));
        } else {
            auto* arrow = std::get_if<Arrow>(&mark);
            if (arrow && arrow->points.size() > 1 &&
                (reach.contains(arrow->points.first()) || reach.contains(arrow->points.last()))) {
                if (to.page != box.page)
                    continue;
                arrow->points =
                    stretched(arrow->points, follow(arrow->points.first()), follow(arrow->points.last()));
            }
            staying.push_back(std::move(mark));
        }
    }
    booklet.pages.at(box.page).marks = std::move(staying);
    addMarks(booklet.pages.at(to.page).marks, going, shift);
    return booklet;
}

} // namespace clockmaker::print
