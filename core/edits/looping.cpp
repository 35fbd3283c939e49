#include "core/edits/looping.h"

#include "core/base/tr.h"
#include "core/edits/new_parts.h"
#include "core/edits/step_cut.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker {
namespace {

Failure whyNotLoop(const Flow& flow, const StepCut& cut)
{
    if (cut.inside.isEmpty())
        return Error{Tr::tr("Select the steps that are to be repeated.")};
    if (cut.entries.size() > 1)
        return Error{Tr::tr("A loop has one way in, but these steps are entered at both %1 and %2.")
                         .arg(targetLabel(flow, cut.entries[0]), targetLabel(flow, cut.entries[1]))};
    if (cut.exits.size() > 1)
        return Error{Tr::tr("A loop has one way out, but these steps lead on to both %1 and %2.")
                         .arg(targetLabel(flow, cut.exits[0]), targetLabel(flow, cut.exits[1]))};
    return std::nullopt;
}

void endInPlaceOfJump(Exit& exit, const Target& onward)
{
    if (exit.jumps.removeIf([&onward](const Jump& jump) { return jump.to == onward; }) > 0)
        exit.end = exit.jumps.isEmpty();
}

/// Makes the jumps to `onward` end the pass. Returns whether any is left: a wait's or an `else`, whose
/// absence would mean something different.
bool endPassAt(Step& step, const Target& onward)
{
    endInPlaceOfJump(step.exit, onward);
    for (Row& row : step.rows)
        endInPlaceOfJump(row.exit, onward);
    bool left = false;
    forEachJump(step, [&](const Jump& jump) { left = left || jump.to == onward; });
    return left;
}

} // namespace

Result<StepId> putInLoop(Design& design, FlowId flow, const QSet<StepId>& chosen)
{
    Flow* host = findById(design.flows, flow);
    if (!host)
        return Error{Tr::tr("Select the steps that are to be repeated.")};
    const StepCut cut = cutOut(*host, chosen);
    if (const Failure failure = whyNotLoop(*host, cut))
        return *failure;
    const Target entry = cut.entries.value(0, {cut.inside.first().id});

    Step loop = newStepFor(design, flow, kindOf<EachRule>);
    std::get<EachRule>(loop.rule).body = {Jump{entry}};
    if (!cut.exits.isEmpty())
        loop.rows.first().exit.jumps = {Jump{cut.exits.first()}};
    const StepId each = addStep(design, flow, loop);
    host->steps.move(host->steps.size() - 1, indexOfId(host->steps, entry.step));
    if (host->start == entry.step)
        host->start = each;

    bool needsLastStep = false;
    for (Step& step : host->steps) {
        if (cut.steps.contains(step.id))
            needsLastStep = (!cut.exits.isEmpty() && endPassAt(step, cut.exits.first())) || needsLastStep;
        else if (step.id != each)
            retarget(step, entry, {each});
    }
    if (needsLastStep) {
        Step last = newStep(kindOf<SayRule>);
        last.title = Tr::tr("Nothing more");
        last.bookkeeping = true;
        const StepId lastId = addStep(design, flow, last);
        for (Step& step : host->steps) {
            if (cut.steps.contains(step.id))
                retarget(step, cut.exits.first(), {lastId});
        }
    }
    return each;
}

void runFlowInEachPass(Design& design, FlowId flow, StepId each, FlowId callee)
{
    Step* step = findStep(design, flow, each);
    auto* rule = step ? std::get_if<EachRule>(&step->rule) : nullptr;
    const Flow* called = findById(std::as_const(design.flows), callee);
    if (!rule || !called || rule->run.flow.text == called->name)
        return;
    rule->body.clear();
    rule->run = {.flow = {called->name}};
}

} // namespace clockmaker
