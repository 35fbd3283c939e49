#include "editor/print/box_placing.h"

#include "core/edits/page_edits.h"
#include "core/render/print/chart/layout/free_room.h"

namespace clockmaker::print {
namespace {

constexpr qreal roomForArrow = 24;
constexpr qreal leastRoomBetween = 9;

/// The boxes on a page that are in the same frame as `box`, or like it in none.
QList<ShownBox> neighboursOf(const ChartHandles& handles, const ShownBox& box, int page)
{
    const std::optional<BoxKey> frame = handles.frameOf(box);
    QList<ShownBox> neighbours = handles.boxes();
    neighbours.removeIf([&](const ShownBox& other) {
        return other.page != page || other.key == box.key || handles.frameOf(other) != frame;
    });
    return neighbours;
}

void storeMove(Design& design, const ChartHandles& handles, const ShownBox& box, const PageArea& to)
{
    const QPointF shift = to.area.topLeft() - box.area.topLeft();
    for (const ShownBox& moved : QList{box} + handles.boxesIn(box))
        moveBoxPlace(design, moved.key, handles.placeOf({to.page, moved.area.translated(shift)}));
}

} // namespace

void holdBoxes(Design& design, const ChartHandles& handles)
{
    for (const ShownBox& box : handles.boxes())
        holdBox(design, box.key, handles.placeOf(box));
}

void dropBox(Design& design, const ChartHandles& handles, const ShownBox& box, PageArea to,
             const QRectF& body)
{
    holdBoxes(design, handles);
    if (to.area.size() != box.area.size()) {
        // At a new width, the words decide the height.
        if (!box.isFrame && qFuzzyCompare(to.area.height(), box.area.height()))
            to.area.setHeight(0);
        placeBox(design, box.key, handles.placeOf(to));
        return;
    }
    const QList<ShownBox> neighbours = neighboursOf(handles, box, to.page);
    const auto isHit = [&to](const ShownBox& other) { return other.area.intersects(to.area); };
    FreeRoom room{body};
    for (const ShownBox& other : neighbours)
        room.taken.push_back(other.area);
    if (!box.isFrame &&
        std::ranges::any_of(neighbours, [&](const ShownBox& other) { return other.isFrame && isHit(other); }))
        to.area = room.nearestTo(to.area, roomForArrow, leastRoomBetween).value_or(box.area);
    storeMove(design, handles, box, to);

    std::erase_if(room.taken, [&to](const QRectF& area) { return area.intersects(to.area); });
    room.taken.push_back(to.area);
    for (const ShownBox& other : neighbours) {
        if (!isHit(other))
            continue;
        if (const std::optional<QRectF> area = room.nearestTo(other.area, roomForArrow, leastRoomBetween)) {
            storeMove(design, handles, other, {other.page, *area});
            room.taken.push_back(*area);
        } else {
            storeMove(design, handles, other, {handles.lastPage() + 1, other.area});
        }
    }
}

} // namespace clockmaker::print
