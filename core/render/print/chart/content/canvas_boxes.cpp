#include "core/render/print/chart/content/canvas_boxes.h"

#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/outline/canvas_plan.h"

namespace clockmaker::print {
namespace {

constexpr QPoint labelAboveBox(0, -49); ///< Just enough not to count as level with it.

QPoint middleOfTop(const QRectF& area)
{
    return QPointF(area.center().x(), area.top()).toPoint();
}

} // namespace

bool followsCanvas(const PrintedDesign& printedDesign, const Flow& flow)
{
    return printedDesign.settings().ownLayout && isArrangedByHand(flow);
}

void addCanvasBoxes(BoxList& boxes, const Flow& flow, int frame, int first)
{
    if (!followsCanvas(boxes.printed(), flow))
        return;
    const CanvasPlan plan = canvasPlanOf(boxes.printed().design(), flow);
    QHash<StepId, int> boxOfStep;
    for (int box = first; box < boxes.size(); ++box)
        boxOfStep.insert(boxes[box].step, box);
    for (qsizetype step = 0; step < flow.steps.size(); ++step) {
        if (const int box = boxOfStep.value(flow.steps[step].id, -1); box >= 0)
            boxes[box].onCanvas = middleOfTop(plan.boxes[step]);
    }

    int part = static_cast<int>(FlowPart::FirstOfCanvas);
    const auto addNote = [&](const StyledText& words, int parent, QPoint spot) {
        return boxes.add({.shape = ChartBox::Shape::Note,
                          .key = {{flow.id}, part++},
                          .parent = parent,
                          .lead = {words},
                          .onCanvas = spot},
                         flow.paper->places);
    };
    for (const CanvasPlan::Label& note : plan.notes)
        addNote(plainWords(note.text), frame, middleOfTop(note.area));
    for (const CanvasPlan::Label& group : plan.groups) {
        QList<int> members;
        for (const int step : group.steps)
            members << boxOfStep.value(flow.steps[step].id, -1);
        members.removeAll(-1);
        if (members.isEmpty())
            continue;
        if (!group.text.trimmed().isEmpty()) {
            const QPoint highest = boxes[members.first()].onCanvas.value_or(QPoint());
            members << addNote({{group.text, true}}, boxes[members.first()].parent, highest + labelAboveBox);
        }
        for (const int member : std::as_const(members))
            boxes[member].groups << group.id;
    }
}

} // namespace clockmaker::print
