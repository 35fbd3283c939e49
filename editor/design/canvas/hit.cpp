#include "editor/design/canvas/hit.h"

#include "core/render/diagram/diagram_painter.h"

#include <ranges>

namespace clockmaker {
namespace {

constexpr qreal portReach = 8;
constexpr qreal arrowReach = 4;
constexpr qreal cornerReach = 18;

QRectF squareAround(QPointF point, qreal reach)
{
    return {point - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach)};
}

Hit hitInBox(const DiagramBox& box, QPointF point)
{
    const QPointF local = point - box.area.topLeft();
    const bool inside = box.area.contains(point);
    if (local.y() < box.shape.headerHeight || box.shape.lines.empty())
        return inside ? Hit{Hit::Part::Header, &box} : Hit();

    const QList<BoxLine>& lines = box.content.lines;
    const BoxLine& line = *std::find_if(lines.rbegin(), lines.rend() - 1, [&](const BoxLine& each) {
        return !each.isTab && local.y() >= box.shapeOf(each).area.top();
    });
    const BoxShape::Line& shape = box.shapeOf(line);
    const bool atSide = local.x() < portReach || local.x() > box.area.width() - portReach;
    if (atSide && std::abs(local.y() - shape.portY) <= portReach && canLink(line))
        return {Hit::Part::Port, &box, &line};
    if (!inside)
        return {};
    return {shape.chip.contains(local) ? Hit::Part::Chip : Hit::Part::Line, &box, &line};
}

Hit hitOnTab(const CanvasState& state, QPointF point)
{
    const DiagramBox* box = state.selectedBox();
    if (!box)
        return {};
    for (const BoxLine& line : box->content.lines) {
        const QRectF reach = box->shapeOf(line).area.adjusted(0, 0, portReach, 0);
        if (showsTab(state, line) && reach.contains(point - box->area.topLeft()))
            return {Hit::Part::Port, box, &line};
    }
    return {};
}

Hit hitOnArrow(const Diagram& diagram, const QRectF& spot)
{
    for (const DiagramArrow& arrow : diagram.arrows()) {
        if (const DiagramBox& from = diagram.boxes()[arrow.connection.from]; arrow.passesThrough(spot))
            return {Hit::Part::Arrow, &from, &from.content.lines[arrow.line]};
    }
    return {};
}

/// A group is held by its label, so that a rubber band can begin inside it.
Hit hitOnAnnotation(const Diagram& diagram, QPointF point, Annotation::Kind kind)
{
    for (const Annotation& each : std::views::reverse(diagram.flow().annotations)) {
        const QRectF area = each.area;
        if (each.kind != kind || !area.contains(point))
            continue;
        if (squareAround(area.bottomRight(), cornerReach).contains(point))
            return {.part = Hit::Part::AnnotationCorner, .annotation = each.id};
        if (kind == Annotation::Kind::Note || DiagramPainter::labelArea(each).contains(point))
            return {.part = Hit::Part::Annotation, .annotation = each.id};
    }
    return {};
}

/// A band is held by its top, for the same reason.
Hit hitOnBand(const Diagram& diagram, QPointF point)
{
    for (const LoopBand& band : std::views::reverse(diagram.bands())) {
        if (band.area.contains(point) && point.y() < band.area.top() + Theme::stepHeaderHeight)
            return {Hit::Part::Band, &diagram.boxes()[band.head]};
    }
    return {};
}

} // namespace

Hit hitAt(const CanvasState& state, QPointF position)
{
    const Diagram& diagram = state.diagram();
    const QPointF point = state.viewport().toDiagram(position);
    const qreal zoom = state.viewport().zoom();
    const bool distant = DiagramPainter::finishAt(zoom) != DiagramPainter::Finish::Whole;
    if (const Hit hit = distant ? Hit() : hitOnTab(state, point); hit.box)
        return hit;
    std::vector<int> boxes = diagram.index().within(squareAround(point, distant ? 1 / zoom : portReach));
    std::ranges::sort(boxes, std::greater());
    for (const int index : boxes) {
        const DiagramBox& box = diagram.boxes()[index];
        if (const Hit hit = distant ? Hit{Hit::Part::Header, &box} : hitInBox(box, point); hit.box)
            return hit;
    }
    if (const Hit hit = hitOnAnnotation(diagram, point, Annotation::Kind::Note); hit.annotation)
        return hit;
    if (const Hit hit = distant ? Hit() : hitOnArrow(diagram, squareAround(point, arrowReach / zoom));
        hit.box)
        return hit;
    const Hit group = hitOnAnnotation(diagram, point, Annotation::Kind::Group);
    return group.annotation ? group : hitOnBand(diagram, point);
}

bool showsTab(const CanvasState& state, const BoxLine& line)
{
    const Selection& selection = state.selection();
    return line.isTab && selection.step() == line.slot.step && (!selection.row || selection.row == line.row);
}

bool canLink(const BoxLine& line)
{
    return line.role != BoxLine::Role::Paragraph || line.row;
}

bool standsApart(const BoxLine& line)
{
    return line.role != BoxLine::Role::Row && line.role != BoxLine::Role::Paragraph;
}

} // namespace clockmaker
