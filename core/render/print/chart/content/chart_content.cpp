#include "core/render/print/chart/content/chart_content.h"

#include "core/render/print/chart/content/added_boxes.h"
#include "core/render/print/chart/content/canvas_boxes.h"
#include "core/render/print/chart/content/joined_words.h"
#include "core/render/print/chart/content/occasions.h"
#include "core/render/print/chart/content/reference_boxes.h"
#include "core/render/print/chart/content/section_boxes.h"
#include "core/render/print/chart/content/used_parts.h"

namespace clockmaker::print {
namespace {

/// The flow that the page itself stands for, which needs no Section. It may be null.
const Flow* flowOfPage(const ChartPlan& plan)
{
    return plan.chosen || plan.sections.size() != 1 ? plan.chosen : plan.sections.first().flow;
}

ChartContent headOf(const PrintedDesign& printedDesign, const ChartPlan& plan, const Occasions& occasions)
{
    const Design& design = printedDesign.design();
    const Flow* flow = flowOfPage(plan);
    ChartContent content;
    if (plan.chosen) {
        content.title = titleOf(printedDesign, *plan.chosen);
        StyledText subtitle =
            plainWords(design.title == displayName(*plan.chosen) ? QString() : design.title);
        addPhrase(subtitle, QStringLiteral(" · "), occasions.of(*plan.chosen).text);
        content.subtitle =
            wordsFor(printedDesign, *plan.chosen->paper, {{{plan.chosen->id}}, Paper::Slot::Lead}, subtitle);
    } else {
        const QString title = design.title.isEmpty() && flow ? displayName(*flow) : design.title;
        content.title = wordsFor(printedDesign, *design.paper, {{}, Paper::Slot::Title}, plainWords(title));
        content.subtitle = wordsFor(printedDesign, *design.paper, {{}, Paper::Slot::Lead},
                                    flow ? withCapital(occasions.of(*flow).text) : StyledText());
    }
    return content;
}

/// Its own flow, and then those that are drawn inside it.
QList<const Flow*> flowsIn(const SectionPlan& section)
{
    QList<const Flow*> flows{section.flow};
    for (const StepPlan& step : section.steps) {
        if (step.flow != flows.last())
            flows << step.flow;
    }
    return flows;
}

} // namespace

QList<BoxPlace> placesOnChart(const PrintedDesign& printedDesign, QList<BoxPlace> places, int part)
{
    const Name chart = printedDesign.isWholeDesign() ? Name() : printedDesign.settings().flow;
    places.removeIf([&](const BoxPlace& place) { return place.chart != chart || place.part != part; });
    return places;
}

ChartContent chartContentOf(const PrintedDesign& printedDesign)
{
    const ChartPlan plan = planOfChart(printedDesign);
    const Occasions occasions(printedDesign, plan);
    const Flow* unframed = flowOfPage(plan);

    BoxList boxes(printedDesign);
    if (!plan.chosen)
        addOpeningItems(boxes, nullptr, -1);
    if (unframed)
        addOpeningItems(boxes, unframed, -1);
    occasions.addTurnSequences(boxes);

    QList<int> frames;
    QHash<StepId, int> frameOfStep;
    for (const SectionPlan& section : plan.sections) {
        const Flow& flow = *section.flow;
        int frame = -1;
        if (&flow != unframed) {
            frame = boxes.add({.shape = ChartBox::Shape::Section,
                               .key = {{flow.id}, static_cast<int>(FlowPart::Section)},
                               .flow = flow.id,
                               .title = titleOf(printedDesign, flow),
                               .lead = occasions.of(flow)},
                              flow.paper->places);
        }
        for (const Flow* each : flowsIn(section)) {
            if (each != unframed)
                addOpeningItems(boxes, each, frame);
        }
        const int first = boxes.size();
        addSectionBoxes(boxes, section, frame, frame < 0);
        addCanvasBoxes(boxes, flow, frame, first);
        frames << frame;
        for (const StepPlan& step : section.steps)
            frameOfStep.insert(step.step->id, frame);
    }

    QHash<ItemId, int> used;
    const QHash<ItemId, StepId> users = partsUsedBy(printedDesign, plan.told, occasions.parts());
    for (const auto& [part, step] : users.asKeyValueRange())
        used.insert(part, frameOfStep.value(step, -1));
    addReferenceBoxes(boxes, used);

    for (qsizetype i = 0; i < plan.sections.size(); ++i) {
        for (const Flow* each : flowsIn(plan.sections[i]))
            addClosingItems(boxes, each, frames[i]);
    }
    if (!plan.chosen)
        addClosingItems(boxes, nullptr, -1);

    ChartContent content = headOf(printedDesign, plan, occasions);
    content.boxes = std::move(boxes).finished();
    return content;
}

} // namespace clockmaker::print
