#include "core/render/print/outline/canvas_plan.h"

#include "core/base/tr.h"
#include "core/render/diagram/diagram.h"

#include <algorithm>

namespace clockmaker::print {

bool isArrangedByHand(const Flow& flow)
{
    const auto isPlaced = [](const Step& step) { return step.position.has_value(); };
    return !flow.annotations.isEmpty() ||
           (flow.steps.size() > 1 && std::ranges::any_of(flow.steps, isPlaced));
}

CanvasPlan canvasPlanOf(const Design& design, const Flow& flow)
{
    Diagram canvas;
    canvas.show(design, flow.id);
    CanvasPlan plan;
    for (const DiagramBox& box : canvas.boxes())
        plan.boxes.push_back(box.area);
    for (const Annotation& annotation : flow.annotations) {
        CanvasPlan::Label group{annotation.text, annotation.area, annotation.id};
        if (annotation.kind == Annotation::Kind::Group)
            group.steps = canvas.index().within(group.area.normalized());
        std::erase_if(group.steps, [&](int step) { return !group.area.contains(plan.boxes[step].center()); });
        std::ranges::sort(group.steps, {}, [&plan](int step) {
            return std::tuple(plan.boxes[step].top(), plan.boxes[step].left(), step);
        });
        if (!group.steps.empty())
            plan.groups.push_back(std::move(group));
        else if (!annotation.text.trimmed().isEmpty())
            plan.notes.push_back({annotation.text, annotation.area});
    }
    std::ranges::sort(plan.groups, std::greater(), [](const CanvasPlan::Label& group) {
        return group.area.width() * group.area.height();
    });
    return plan;
}

Strips annotationsInWords(const Typesetter& type, const Design& design, const Flow& flow, qreal width)
{
    if (flow.annotations.isEmpty())
        return {};
    const CanvasPlan plan = canvasPlanOf(design, flow);
    Strips strips;
    for (const CanvasPlan::Label& note : plan.notes)
        append(strips, type.set({{.text = note.text, .tone = Tone::Secondary, .icon = "note"}}, width));
    for (CanvasPlan::Label group : plan.groups) {
        std::ranges::sort(group.steps);
        QStringList labels;
        for (const int step : group.steps)
            labels << flow.steps[step].label;
        //: The name of a group, and the labels of its steps.
        const QString text = Tr::tr("%1: %2.").arg(group.text, labels.join(", "));
        if (!group.text.trimmed().isEmpty())
            append(strips, type.set({{.text = text, .tone = Tone::Secondary, .icon = "group"}}, width));
    }
    if (!strips.empty())
        strips.back().height += Theme::smallGap;
    return keptWithNext(std::move(strips));
}

} // namespace clockmaker::print
