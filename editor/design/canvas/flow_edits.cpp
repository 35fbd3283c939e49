#include "editor/design/canvas/flow_edits.h"

#include "core/base/tr.h"
#include "core/edits/extraction.h"
#include "core/edits/flow_calls.h"
#include "core/edits/looping.h"
#include "core/edits/new_parts.h"
#include "core/edits/usages.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"

namespace clockmaker {
namespace {

constexpr QSize newBoxSize(192, 88);
constexpr QSize newNoteSize(208, 96);
constexpr QSize newGroupSize(400, 240);
constexpr int boxGap = 40;

/// A design with no flow is given one.
void editFlow(CanvasState& state, const QString& description,
              const std::function<void(Design&, Flow&)>& change, const QString& mergeKey = {})
{
    const FlowId shown = state.selection().flow;
    state.document().edit(
        description,
        [&](Design& design) {
            const FlowId flow = shown ? shown : addFlow(design, Tr::tr("Main", "name of a flow"));
            change(design, *findById(design.flows, flow));
        },
        mergeKey);
}

QPoint freeGround(const CanvasState& state, QPointF centre, QSize size)
{
    const QRectF wanted(state.snapped(centre - QRectF({}, size).center()), size);
    return state.diagram().index().freePlaceNear(wanted, boxGap).toPoint();
}

/// Where a new step goes, and how the steps below its loop make way for it.
struct NewPlace {
    QPoint corner;
    int roomAt = 0;
    int room = 0;
};

/// Below `above`: under its band if the step follows its loop, and in the band that the step joins.
NewPlace placeBelow(const CanvasState& state, const DiagramBox& above, const std::optional<JumpSlot>& from)
{
    constexpr int drop = 56;
    const Diagram& diagram = state.diagram();
    const int source = diagram.indexOf(above.content.step);
    const bool beginsBody = from && from->branch == JumpSlot::Branch::Body;
    const LoopBand* own = diagram.bandOf(source);
    const QRectF over = own && !beginsBody ? own->area : above.area;
    const QPointF centre(over.center().x(), over.bottom() + drop + (newBoxSize.height() / 2.0));

    const LoopBand* joined = own && beginsBody ? own : diagram.bandOf(diagram.nesting().headOf(source));
    if (!from || (!joined && !beginsBody))
        return {freeGround(state, centre, newBoxSize)};
    const qreal foot = joined ? joined->area.bottom() : above.area.bottom();
    std::vector<QRectF> staying;
    for (const DiagramBox& box : diagram.boxes()) {
        if (box.area.top() < foot)
            staying.push_back(box.area);
    }
    const QRectF wanted(state.snapped(centre - QRectF({}, newBoxSize).center()), newBoxSize);
    const QPoint corner = BoxIndex(std::move(staying)).freePlaceNear(wanted, boxGap).toPoint();
    const int growth = corner.y() + newBoxSize.height() + boxGap - qRound(foot);
    return {corner, qRound(foot), std::max(0, state.snapped(QPointF(0, growth)).y())};
}

ItemId addAnnotation(CanvasState& state, const QString& description, Annotation annotation)
{
    editFlow(state, description, [&](Design& design, Flow& flow) {
        state.pin(flow);
        annotation.id = design.newId<ItemId>();
        flow.annotations << annotation;
    });
    state.select({}, {}, {annotation.id});
    state.viewport().scrollIntoView(annotation.area);
    return annotation.id;
}

/// The rows, outside the steps `passedOver`, that have a jump for which `leadsThere` holds.
QList<Place> placesLeadingTo(const CanvasState& state, const QSet<StepId>& passedOver,
                             const std::function<bool(const Target&)>& leadsThere)
{
    QList<Place> places;
    for (const DiagramBox& box : state.diagram().boxes()) {
        for (const BoxLine& line : box.content.lines) {
            const Place place{state.flow(), box.content.step,
                              line.role == BoxLine::Role::Paragraph ? RowId() : line.row};
            if (line.link && leadsThere(line.link->to) && !passedOver.contains(place.step) &&
                !places.endsWith(place))
                places << place;
        }
    }
    return places;
}

void deleteRow(CanvasState& state, const Step& step, RowId row)
{
    if (step.rows.size() == 1) {
        state.document().tell(Tr::tr("A step needs at least one row."));
        return;
    }
    const QList<Place> users = placesLeadingTo(state, {}, [row](const Target& to) { return to.row == row; });
    editFlow(state, Tr::tr("Delete a row"),
             [&](Design& design, Flow& flow) { removeRow(design, flow.id, step.id, row); });
    if (!users.isEmpty()) {
        state.document().tell(Tr::tr("The jumps to that row now lead to its step: %1. Undo brings it back.")
                                  .arg(describePlaces(state.document().design(), users)));
    }
}

} // namespace

StepId addStepOn(CanvasState& state, StepKind kind, const std::optional<JumpSlot>& from,
                 std::optional<QPoint> corner)
{
    NewPlace place;
    if (!corner && !state.isAutomatic()) {
        const DiagramBox* above = state.selectedBox();
        place = above ? placeBelow(state, *above, from)
                      : NewPlace{freeGround(state, state.viewport().visible().center(), newBoxSize)};
        corner = place.corner;
    }
    StepId added;
    editFlow(state, Tr::tr("Add a step"), [&](Design& design, Flow& flow) {
        if (corner)
            state.pin(flow);
        makeRoom(flow, place.roomAt, place.room);
        Step step = newStepFor(design, flow.id, kind);
        step.position = corner;
        added = addStep(design, flow.id, step);
        if (from)
            link(design, flow.id, *from, {added});
    });
    state.select({added});
    state.scrollIntoView(added);
    return added;
}

RowId addRowOn(CanvasState& state)
{
    const Selection selection = state.selection();
    const Step* step = findStep(state.document().design(), selection.flow, selection.step());
    if (!step || kindInfo(step->kind()).hasOneRow)
        return {};
    const qsizetype index = selection.row ? indexOfId(step->rows, selection.row) + 1 : -1;
    RowId added;
    editFlow(state, Tr::tr("Add a row"), [&](Design& design, Flow& flow) {
        added = addRow(design, flow.id, selection.step(), {}, index);
    });
    state.select(selection.steps, added);
    return added;
}

ItemId addNoteOn(CanvasState& state, QPointF centre)
{
    return addAnnotation(state, Tr::tr("Add a note"),
                         {.area = {freeGround(state, centre, newNoteSize), newNoteSize}});
}

ItemId addGroupOn(CanvasState& state, QPointF centre)
{
    const QRect held = state.selectionArea();
    const QRect area =
        held.isNull() ? QRect(freeGround(state, centre, newGroupSize), newGroupSize) : groupAreaAround(held);
    return addAnnotation(state, Tr::tr("Add a group"), {.kind = Annotation::Kind::Group, .area = area});
}

void editCurrentLine(CanvasState& state, const QString& description,
                     void (*change)(Design&, FlowId, const JumpSlot&))
{
    if (const BoxLine* line = state.currentLine())
        state.document().edit(description, [&](Design& design) { change(design, state.flow(), line->slot); });
}

void deleteSelection(CanvasState& state)
{
    const Selection selection = state.selection();
    if (state.marks().jump) {
        editCurrentLine(state, Tr::tr("Remove a jump"), unlink);
        return;
    }
    if (selection.row && !kindInfo(state.selectedBox()->step->kind()).hasOneRow) {
        deleteRow(state, *state.selectedBox()->step, selection.row);
        return;
    }
    const QSet<StepId> steps = state.marks().steps;
    const QList<Place> users =
        placesLeadingTo(state, steps, [&steps](const Target& to) { return steps.contains(to.step); });
    editFlow(state, Tr::tr("Delete"), [&](Design& design, Flow& flow) {
        flow.annotations.removeIf(
            [&](const Annotation& each) { return selection.annotations.contains(each.id); });
        removeSteps(design, flow.id, steps);
    });
    if (!users.isEmpty()) {
        state.document().tell(Tr::tr("These now lead nowhere: %1. Undo brings back what was deleted.")
                                  .arg(describePlaces(state.document().design(), users)));
    }
}

void makeStart(CanvasState& state)
{
    editFlow(state, Tr::tr("Set the start"),
             [&](Design&, Flow& flow) { flow.start = state.selection().step(); });
}

void extractSelection(CanvasState& state)
{
    Document& document = state.document();
    const Result<Extraction> done = extractFlow(document.design(), state.flow(), state.marks().steps);
    if (!done) {
        document.tell(done.error().message);
        return;
    }
    document.edit(Tr::tr("Make a flow of steps"), [&done](Design& design) { design = done->design; });
    state.select({done->caller});
    document.tell(Tr::tr("The steps are now the flow “%1”, which the selected step runs.")
                      .arg(displayName(*findById(done->design.flows, done->flow))));
}

void loopSelection(CanvasState& state)
{
    Design looped = state.document().design();
    const Result<StepId> each = putInLoop(looped, state.flow(), state.marks().steps);
    if (!each) {
        state.document().tell(each.error().message);
        return;
    }
    if (!state.isAutomatic()) {
        constexpr int roomForHead = 176;
        const QRect body = state.selectionArea();
        Flow& flow = *findById(looped.flows, state.flow());
        state.pin(flow);
        makeRoom(flow, body.top() + body.height(), 2 * Theme::gutter);
        makeRoom(flow, body.top(), roomForHead);
        findById(flow.steps, *each)->position =
            state.snapped(QPointF(body.center().x() - (newBoxSize.width() / 2.0), body.top()));
    }
    state.document().edit(Tr::tr("Put steps in a loop"), [&looped](Design& design) { design = looped; });
    state.select({*each});
    state.scrollIntoView(*each);
}

void runFlowFrom(CanvasState& state, const BoxLine& line, FlowId callee)
{
    const bool isBody = line.slot.branch == JumpSlot::Branch::Body;
    editFlow(state, Tr::tr("Run a flow"), [&](Design& design, Flow& flow) {
        if (isBody)
            runFlowInEachPass(design, flow.id, line.slot.step, callee);
        else
            runFlowFromRow(design, flow.id, line.slot.step, line.row, callee);
    });
}

MovableItems movableItemsOn(const CanvasState& state)
{
    const Diagram& diagram = state.diagram();
    MovableItems movables{state.selectedAreas()};
    for (const Annotation& chosen : diagram.flow().annotations) {
        if (!state.marks().annotations.contains(chosen.id))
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

void moveOn(CanvasState& state, const MovableItems& movables, QPoint distance, const QString& mergeKey)
{
    editFlow(
        state, Tr::tr("Move"),
        [&](Design&, Flow& flow) {
            state.pin(flow);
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

void alignSelection(CanvasState& state, Alignment alignment)
{
    const StepCorners corners = aligned(state.selectedAreas(), alignment, boxGap);
    editFlow(state, Tr::tr("Align"), [&](Design&, Flow& flow) {
        state.pin(flow);
        placeSteps(flow, corners);
    });
}

void tidyFlow(CanvasState& state)
{
    const Diagram& diagram = state.diagram();
    if (diagram.boxes().empty())
        return;
    const std::vector<QPoint> tidy = diagram.tidyCorners();
    StepCorners corners;
    for (std::size_t box = 0; box < tidy.size(); ++box)
        corners.insert(diagram.boxes()[box].content.step, tidy[box]);
    editFlow(state, Tr::tr("Tidy up"),
             [&](Design&, Flow& flow) { rearrange(flow, state.allAreas(), corners); });
    state.frameFlow();
}

} // namespace clockmaker
