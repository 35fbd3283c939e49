#include "editor/design/canvas/flow_edits.h"

#include "core/base/tr.h"
#include "core/edits/extraction.h"
#include "core/edits/new_parts.h"
#include "core/edits/usages.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker {
namespace {

constexpr QSize newBoxSize(192, 88);
constexpr QSize newNoteSize(208, 96);
constexpr QSize newGroupSize(400, 240);
constexpr int boxGap = 40;

/// A design with no flow is given one.
void editFlow(Stage& stage, const QString& description, const std::function<void(Design&, Flow&)>& change,
              const QString& mergeKey = {})
{
    const FlowId shown = stage.document().selection().flow;
    stage.document().edit(
        description,
        [&](Design& design) {
            const FlowId flow = shown ? shown : addFlow(design, Tr::tr("Main", "name of a flow"));
            change(design, *findById(design.flows, flow));
        },
        mergeKey);
}

QPoint freeGround(const Stage& stage, QPointF centre, QSize size)
{
    const QRectF wanted(stage.snapped(centre - QRectF({}, size).center()), size);
    return stage.diagram().index().freePlaceNear(wanted, boxGap).toPoint();
}

ItemId addAnnotation(Stage& stage, const QString& description, Annotation annotation)
{
    editFlow(stage, description, [&](Design& design, Flow& flow) {
        stage.pin(flow);
        annotation.id = design.newId<ItemId>();
        flow.annotations << annotation;
    });
    stage.select({}, {}, {annotation.id});
    stage.viewport().bringIntoSight(annotation.area);
    return annotation.id;
}

void editPresentLine(Stage& stage, const QString& description,
                     const std::function<void(Design&, FlowId, const BoxLine&)>& change)
{
    if (const BoxLine* line = stage.presentLine())
        editFlow(stage, description, [&](Design& design, Flow& flow) { change(design, flow.id, *line); });
}

/// The rows, outside the steps `passedOver`, that have a jump for which `leadsThere` holds.
QList<Place> placesLeadingTo(const Stage& stage, const QSet<StepId>& passedOver,
                             const std::function<bool(const Target&)>& leadsThere)
{
    QList<Place> places;
    for (const DiagramBox& box : stage.diagram().boxes()) {
        for (const BoxLine& line : box.content.lines) {
            const Place place{stage.flow(), box.content.step,
                              line.role == BoxLine::Role::Paragraph ? RowId() : line.row};
            if (line.link && leadsThere(line.link->to) && !passedOver.contains(place.step) &&
                !places.endsWith(place))
                places << place;
        }
    }
    return places;
}

void deleteRow(Stage& stage, StepId step, RowId row)
{
    if (findById(stage.diagram().flow().steps, step)->rows.size() == 1) {
        stage.document().tell(Tr::tr("A step needs at least one row."));
        return;
    }
    const QList<Place> users = placesLeadingTo(stage, {}, [row](const Target& to) { return to.row == row; });
    editFlow(stage, Tr::tr("Delete a row"),
             [&](Design& design, Flow& flow) { removeRow(design, flow.id, step, row); });
    if (!users.isEmpty()) {
        stage.document().tell(Tr::tr("The jumps to that row now lead to its step: %1. Undo brings it back.")
                                  .arg(describePlaces(stage.document().design(), users)));
    }
}

} // namespace

StepId addStepOn(Stage& stage, StepKind kind, const std::optional<JumpSlot>& from,
                 std::optional<QPoint> corner)
{
    if (!corner && !stage.isAutomatic()) {
        const DiagramBox* above = stage.diagram().boxOf(stage.document().selection().step());
        const QPointF centre =
            above ? QPointF(above->area.center().x(), above->area.bottom() + 56 + (newBoxSize.height() / 2.0))
                  : stage.viewport().visible().center();
        corner = freeGround(stage, centre, newBoxSize);
    }
    StepId added;
    editFlow(stage, Tr::tr("Add a step"), [&](Design& design, Flow& flow) {
        if (corner)
            stage.pin(flow);
        Step step = newStepFor(design, kind);
        step.position = corner;
        added = addStep(design, flow.id, step);
        if (from)
            link(design, flow.id, *from, {added});
    });
    stage.select({added});
    stage.bringIntoSight(added);
    return added;
}

RowId addRowOn(Stage& stage)
{
    const Selection selection = stage.document().selection();
    const Step* step = findStep(std::as_const(stage.document()).design(), selection.flow, selection.step());
    if (!step || kindInfo(step->kind()).hasOneRow)
        return {};
    const qsizetype index = selection.row ? indexOfId(step->rows, selection.row) + 1 : -1;
    RowId added;
    editFlow(stage, Tr::tr("Add a row"), [&](Design& design, Flow& flow) {
        added = addRow(design, flow.id, selection.step(), {}, index);
    });
    stage.select(selection.steps, added);
    return added;
}

ItemId addNoteOn(Stage& stage, QPointF centre)
{
    return addAnnotation(stage, Tr::tr("Add a note"),
                         {.area = {freeGround(stage, centre, newNoteSize), newNoteSize}});
}

ItemId addGroupOn(Stage& stage, QPointF centre)
{
    const QRect held = stage.selectionArea();
    const QRect area =
        held.isNull() ? QRect(freeGround(stage, centre, newGroupSize), newGroupSize) : groupAreaAround(held);
    return addAnnotation(stage, Tr::tr("Add a group"), {.kind = Annotation::Kind::Group, .area = area});
}

void linkOn(Stage& stage, const JumpSlot& slot, const Target& target)
{
    editFlow(stage, Tr::tr("Link"), [&](Design& design, Flow& flow) { link(design, flow.id, slot, target); });
}

void unlinkPresentLine(Stage& stage)
{
    editPresentLine(stage, Tr::tr("Remove a jump"), [](Design& design, FlowId flow, const BoxLine& line) {
        unlink(design, flow, line.slot);
    });
}

void toggleEnd(Stage& stage)
{
    editPresentLine(stage, Tr::tr("End here"), [](Design& design, FlowId flow, const BoxLine& line) {
        setEnd(design, flow, line.slot, !line.endsTrail());
    });
}

void toggleArrow(Stage& stage)
{
    editPresentLine(stage, Tr::tr("Always draw an arrow"),
                    [](Design& design, FlowId flow, const BoxLine& line) {
                        setArrow(design, flow, line.slot, line.link && !line.link->alwaysArrow);
                    });
}

void deleteSelection(Stage& stage)
{
    const Selection selection = stage.document().selection();
    if (stage.marks().jump) {
        unlinkPresentLine(stage);
        return;
    }
    if (selection.row && !kindInfo(stage.diagram().boxOf(selection.step())->content.kind).hasOneRow) {
        deleteRow(stage, selection.step(), selection.row);
        return;
    }
    const QSet<StepId> steps = stage.marks().steps;
    const QList<Place> users =
        placesLeadingTo(stage, steps, [&steps](const Target& to) { return steps.contains(to.step); });
    editFlow(stage, Tr::tr("Delete"), [&](Design& design, Flow& flow) {
        flow.annotations.removeIf(
            [&](const Annotation& each) { return selection.annotations.contains(each.id); });
        removeSteps(design, flow.id, steps);
    });
    if (!users.isEmpty()) {
        stage.document().tell(Tr::tr("These now lead nowhere: %1. Undo brings back what was deleted.")
                                  .arg(describePlaces(stage.document().design(), users)));
    }
}

void makeStart(Stage& stage)
{
    if (const StepId step = stage.document().selection().step())
        editFlow(stage, Tr::tr("Set the start"), [step](Design&, Flow& flow) { flow.start = step; });
}

void extractSelection(Stage& stage)
{
    Document& document = stage.document();
    const Result<Extraction> done = extractFlow(document.design(), stage.flow(), stage.marks().steps);
    if (!done) {
        document.tell(done.error().message);
        return;
    }
    document.edit(Tr::tr("Make a flow of steps"), [&done](Design& design) { design = done->design; });
    stage.select({done->caller});
    document.tell(Tr::tr("The steps are now the flow “%1”, which the selected step runs.")
                      .arg(displayName(*findById(done->design.flows, done->flow))));
}

Movables movablesOn(const Stage& stage)
{
    const Diagram& diagram = stage.diagram();
    Movables movables{stage.areasOf(stage.document().selection().steps)};
    for (const Annotation& chosen : diagram.flow().annotations) {
        if (!stage.marks().annotations.contains(chosen.id))
            continue;
        movables.annotations.insert(chosen.id, chosen.area);
        if (chosen.kind != Annotation::Kind::Group)
            continue;
        for (const int box : diagram.index().within(chosen.area)) {
            if (const QRect area = diagram.index()[box].toRect(); chosen.area.contains(area.center()))
                movables.steps.insert(diagram.boxes()[box].content.step, area);
        }
        for (const Annotation& inner : diagram.flow().annotations) {
            if (chosen.area.contains(inner.area))
                movables.annotations.insert(inner.id, inner.area);
        }
    }
    return movables;
}

void moveOn(Stage& stage, const Movables& movables, QPoint distance, const QString& mergeKey)
{
    editFlow(
        stage, Tr::tr("Move"),
        [&](Design&, Flow& flow) {
            stage.pin(flow);
            for (Step& step : flow.steps) {
                if (movables.steps.contains(step.id))
                    step.position = movables.steps[step.id].topLeft() + distance;
            }
            for (Annotation& annotation : flow.annotations) {
                if (movables.annotations.contains(annotation.id))
                    annotation.area = movables.annotations[annotation.id].translated(distance);
            }
        },
        mergeKey);
}

void alignSelection(Stage& stage, Alignment alignment)
{
    const StepCorners corners = aligned(stage.areasOf(stage.document().selection().steps), alignment, boxGap);
    editFlow(stage, Tr::tr("Align"), [&](Design&, Flow& flow) {
        stage.pin(flow);
        placeSteps(flow, corners);
    });
}

void tidyFlow(Stage& stage)
{
    const Diagram& diagram = stage.diagram();
    if (diagram.boxes().empty())
        return;
    const std::vector<QPoint> tidy = diagram.tidyCorners();
    StepCorners corners;
    for (std::size_t box = 0; box < tidy.size(); ++box)
        corners.insert(diagram.boxes()[box].content.step, tidy[box]);
    editFlow(stage, Tr::tr("Tidy up"),
             [&](Design&, Flow& flow) { rearrange(flow, stage.allAreas(), corners); });
    stage.frameFlow();
}

} // namespace clockmaker
