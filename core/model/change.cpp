#include "core/model/change.h"

#include "core/model/lookup.h"

#include <QHash>

namespace clockmaker {
namespace {

QList<Step> stepsOfFlow(const Design& design, FlowId id)
{
    const Flow* flow = findById(design.flows, id);
    return flow ? flow->steps : QList<Step>{};
}

QList<StepId> idsOfSteps(const QList<Step>& steps)
{
    QList<StepId> ids;
    ids.reserve(steps.size());
    for (const Step& step : steps)
        ids << step.id;
    return ids;
}

void compareSteps(FlowId flow, const QList<Step>& before, const QList<Step>& after, Change& change)
{
    if (before.constData() == after.constData() && before.size() == after.size())
        return;
    QHash<StepId, const Step*> unmatched;
    unmatched.reserve(before.size());
    for (const Step& step : before)
        unmatched.insert(step.id, &step);

    for (const Step& step : after) {
        const Step* old = unmatched.take(step.id);
        if (!old)
            change.steps.append({{std::nullopt, step}, flow});
        else if (*old != step)
            change.steps.append({{*old, step}, flow});
    }
    for (const Step& step : before) {
        if (unmatched.contains(step.id))
            change.steps.append({{step, std::nullopt}, flow});
    }
    const Change::OrderSwap order{{idsOfSteps(before), idsOfSteps(after)}, flow};
    if (order.before != order.after)
        change.orders.append(order);
}

void applyToFlow(Flow& flow, const Change& change)
{
    QHash<StepId, const Step*> latest;
    for (const Change::StepSwap& swap : change.steps) {
        if (swap.flow == flow.id && swap.after)
            latest.insert(swap.after->id, &*swap.after);
    }
    const auto order = std::ranges::find(change.orders, flow.id, &Change::OrderSwap::flow);
    if (order == change.orders.end() && latest.isEmpty())
        return;

    const QList<Step> old = std::exchange(flow.steps, {});
    for (const Step& step : old) {
        if (!latest.contains(step.id))
            latest.insert(step.id, &step);
    }
    flow.steps.reserve(latest.size());
    for (const StepId id : order == change.orders.end() ? idsOfSteps(old) : order->after)
        flow.steps << *latest.value(id);
}

} // namespace

bool Change::onlyMovesSteps() const
{
    return !frame && orders.isEmpty() && std::ranges::all_of(steps, [](const StepSwap& swap) {
        Step moved = swap.before.value();
        moved.position = swap.after.value().position;
        return moved == swap.after;
    });
}

Change Change::reversed() const
{
    Change back = *this;
    if (back.frame)
        std::swap(back.frame->before, back.frame->after);
    for (StepSwap& step : back.steps)
        std::swap(step.before, step.after);
    for (OrderSwap& order : back.orders)
        std::swap(order.before, order.after);
    return back;
}

Design withoutSteps(Design design)
{
    for (Flow& flow : design.flows)
        flow.steps = {};
    return design;
}

Change difference(const Design& before, const Design& after)
{
    Change change;
    Change::Swap<Design> frame{withoutSteps(before), withoutSteps(after)};
    if (frame.before != frame.after)
        change.frame = std::move(frame);
    for (const Flow& flow : after.flows)
        compareSteps(flow.id, stepsOfFlow(before, flow.id), flow.steps, change);
    for (const Flow& flow : before.flows) {
        if (!findById(after.flows, flow.id))
            compareSteps(flow.id, flow.steps, {}, change);
    }
    return change;
}

Design applied(Design design, const Change& change)
{
    if (change.frame) {
        const Design old = std::exchange(design, change.frame->after);
        design.lastId = std::max(design.lastId, old.lastId);
        for (Flow& flow : design.flows)
            flow.steps = stepsOfFlow(old, flow.id);
    }
    for (Flow& flow : design.flows)
        applyToFlow(flow, change);
    return design;
}

} // namespace clockmaker
