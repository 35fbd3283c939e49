#include "core/edits/renumber.h"

#include "core/expression/text_template.h"
#include "core/model/design_strings.h"
#include "core/model/lookup.h"
#include "core/model/saved_analyses.h"

#include <QRandomGenerator>
#include <QSet>

#include <ranges>

namespace clockmaker {
namespace {

QHash<StepId, const Step*> stepsById(const Flow& flow)
{
    QHash<StepId, const Step*> steps;
    for (const Step& step : flow.steps)
        steps.insert(step.id, &step);
    return steps;
}

void mendCitations(QString& text, const Flow& before, const Flow& after)
{
    const QList<TextPiece> pieces = splitText({text});
    for (const TextPiece& piece : pieces | std::views::reverse) {
        if (piece.kind != TextPiece::Kind::StepLabel)
            continue;
        if (const Target cited = findTarget(before, piece.text); cited.step)
            text.replace(piece.span.start, piece.span.length, targetLabel(after, cited));
    }
}

void mendMilestones(Design& design, const Flow& before, const Flow& after)
{
    SavedAnalyses analyses = *design.analyses;
    for (Analysis& analysis : analyses.saved) {
        for (Milestone* milestone : {&analysis.split, &analysis.counted}) {
            if (const Target named = findTarget(before, milestone->step);
                named.step && milestone->flow.text == before.name)
                milestone->step = targetLabel(after, named);
        }
    }
    design.analyses = std::move(analyses);
}

} // namespace

void relabelSteps(Design& design, FlowId flow, const QHash<StepId, QString>& labels)
{
    Flow* owner = findById(design.flows, flow);
    if (!owner)
        return;
    const Flow before = *owner;
    for (Step& step : owner->steps)
        step.label = labels.value(step.id, step.label);
    const Flow after = *owner;
    editEachString(design, [&](QString& text, const StringSite& where) {
        if (where.kind == StringSite::Kind::Text && where.place.flow == flow && text.contains(u'#'))
            mendCitations(text, before, after);
    });
    mendMilestones(design, before, after);
}

QList<StepId> readingOrder(const Flow& flow)
{
    QHash<StepId, const Step*> unread = stepsById(flow);
    // There is a queue for each loop that is being read, and the innermost is read to its end first.
    QList<QList<const Step*>> queues;
    const auto reach = [&](StepId id, qsizetype depth) {
        if (const Step* step = unread.take(id))
            queues[depth] << step;
    };
    QList<StepId> order;
    const auto readOnFrom = [&](StepId id) {
        queues.emplaceBack();
        for (reach(id, 0); !queues.isEmpty();) {
            if (queues.last().isEmpty()) {
                queues.removeLast();
                continue;
            }
            const Step& step = *queues.last().takeFirst();
            const qsizetype depth = queues.size() - 1;
            order << step.id;
            for (const Jump& jump : bodyJumps(step)) {
                queues.resize(depth + 2);
                reach(jump.to.step, depth + 1);
            }
            forEachJump(step, [&](const Jump& jump) { reach(jump.to.step, depth); });
        }
    };
    readOnFrom(flow.start);
    for (const Step& step : flow.steps)
        readOnFrom(step.id);
    return order;
}

QList<StepId> shuffledOrder(const Flow& flow, std::uint32_t seed)
{
    QList<StepId> order = readingOrder(flow);
    if (!order.isEmpty())
        std::ranges::shuffle(order | std::views::drop(1), QRandomGenerator(seed));
    return order;
}

void renumberSteps(Design& design, FlowId flow, const QList<StepId>& order)
{
    Flow* owner = findById(design.flows, flow);
    if (!owner)
        return;
    const Flow before = *owner;
    QSet<QString> lost;
    for (const Step& step : before.steps)
        forEachJump(step, [&lost](const Jump& jump) { lost << jump.to.lost; });

    const QHash<StepId, const Step*> steps = stepsById(before);
    QHash<StepId, QString> labels;
    owner->steps.clear();
    int number = 1;
    for (const StepId id : order) {
        Step& step = owner->steps.emplaceBack(*steps.value(id));
        if (step.title.isEmpty() && !step.label.isEmpty() && !step.label.front().isDigit())
            step.title = step.label;
        while (lost.contains(QString::number(number)))
            ++number;
        labels.insert(id, QString::number(number++));
    }
    relabelSteps(design, flow, labels);
}

} // namespace clockmaker
