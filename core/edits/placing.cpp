#include "core/edits/placing.h"

#include <algorithm>

namespace clockmaker {
namespace {

struct PlacedStep {
    StepId step;
    QRect area;
};

QRect mirrored(const QRect& area)
{
    return {area.y(), area.x(), area.height(), area.width()};
}

/// Arranges boxes in a column; a row is the same with its axes swapped.
void arrangeColumn(QList<PlacedStep>& boxes, Alignment alignment, int gap)
{
    std::ranges::sort(boxes, {}, [](const PlacedStep& box) {
        return std::tuple(box.area.top(), box.area.left(), box.step);
    });
    QRect all;
    int heights = 0;
    for (const PlacedStep& box : std::as_const(boxes)) {
        all |= box.area;
        heights += box.area.height();
    }
    const bool spread = alignment == Alignment::SpreadDown || alignment == Alignment::SpreadAcross;
    const int even = (all.height() - heights) / std::max(1, static_cast<int>(boxes.size()) - 1);
    int free = all.top();
    for (PlacedStep& box : boxes) {
        if (alignment == Alignment::Left || alignment == Alignment::Top)
            box.area.moveLeft(all.left());
        else if (alignment == Alignment::Right || alignment == Alignment::Bottom)
            box.area.moveRight(all.right());
        else if (alignment == Alignment::Centre)
            box.area.moveLeft(all.left() + ((all.width() - box.area.width()) / 2));
        if (spread || box.area.top() < free - gap)
            box.area.moveTop(free);
        free = box.area.top() + box.area.height() + (spread ? std::max(even, gap) : gap);
    }
}

} // namespace

StepCorners aligned(const StepAreas& areas, Alignment alignment, int gap)
{
    const bool inRow =
        alignment == Alignment::Top || alignment == Alignment::Bottom || alignment == Alignment::SpreadAcross;
    QList<PlacedStep> boxes;
    for (const auto& [step, area] : areas.asKeyValueRange())
        boxes.append({step, inRow ? mirrored(area) : area});
    arrangeColumn(boxes, alignment, gap);

    StepCorners corners;
    for (const auto& [step, area] : std::as_const(boxes))
        corners.insert(step, (inRow ? mirrored(area) : area).topLeft());
    return corners;
}

void placeSteps(Flow& flow, const StepCorners& corners)
{
    for (Step& step : flow.steps) {
        if (const auto corner = corners.constFind(step.id); corner != corners.cend())
            step.position = *corner;
    }
}

void makeRoom(Flow& flow, int top, int distance)
{
    for (Step& step : flow.steps) {
        if (step.position && step.position->y() >= top)
            step.position->ry() += distance;
    }
    for (Annotation& annotation : flow.annotations) {
        if (annotation.area.top() >= top)
            annotation.area.translate(0, distance);
        else if (annotation.kind == Annotation::Kind::Group && annotation.area.bottom() >= top)
            annotation.area.adjust(0, 0, 0, distance);
    }
}

QRect groupAreaAround(const QRect& boxes)
{
    return boxes.adjusted(-24, -40, 24, 16);
}

void rearrange(Flow& flow, const StepAreas& areas, const StepCorners& corners)
{
    placeSteps(flow, corners);
    StepAreas moved;
    QRect all;
    for (const auto& [step, area] : areas.asKeyValueRange())
        all |= *moved.insert(step, {corners.value(step, area.topLeft()), area.size()});

    constexpr int gap = 64;
    QPoint margin = all.topRight() + QPoint(gap, 0);
    for (Annotation& annotation : flow.annotations) {
        QRect held;
        bool covered = false;
        for (const auto& [step, area] : areas.asKeyValueRange()) {
            if (annotation.kind == Annotation::Kind::Group && annotation.area.contains(area))
                held |= moved[step];
            covered = covered || annotation.area.intersects(moved[step]);
        }
        if (!held.isNull()) {
            annotation.area = groupAreaAround(held);
        } else if (covered) {
            annotation.area.moveTopLeft(margin);
            margin.ry() += annotation.area.height() + (gap / 4);
        }
    }
}

} // namespace clockmaker
