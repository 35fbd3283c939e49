#include "core/render/print/chart/outline.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

Runs callsOf(const Manuscript& manuscript, const Step& step, const Citing& citing)
{
    Runs calls;
    const auto add = [&](const RunFlow& call) {
        const Flow* flow = findByName(manuscript.design().flows, call.flow.text);
        if (manuscript.flows().contains(flow) &&
            std::ranges::count(calls, citing.anchorOf(flow->id), &Run::anchor) == 0)
            calls << Run{.text = displayName(*flow) + QChar::Nbsp,
                         .tone = Tone::Each,
                         .icon = "call",
                         .anchor = citing.anchorOf(flow->id),
                         .unbroken = true};
    };
    QList<Effect> effects = step.effects;
    for (const Row& row : step.rows)
        effects += row.effects;
    if (const auto* each = std::get_if<EachRule>(&step.rule))
        add(each->run);
    for (const Effect& effect : std::as_const(effects)) {
        if (const auto* call = std::get_if<RunFlow>(&effect.deed))
            add(*call);
    }
    return calls;
}

} // namespace

StepProse outlineOf(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing,
                    bool withCalls)
{
    Runs runs = withCalls ? callsOf(manuscript, step, citing) : Runs();
    forEachJump(step, [&](const Jump& jump) {
        if (const Step* target = findById(flow.steps, jump.to.step);
            target && std::ranges::find(runs, target->id, &Run::step) == runs.end())
            runs << Run{.text = Tr::tr("to %1").arg(target->label),
                        .role = TextRole::Badge,
                        .look = Run::Look::Chip,
                        .anchor = citing.anchorOf(target->id),
                        .step = target->id};
    });
    // The empty run keeps the last chip from standing apart at the right.
    return {.step = step.id,
            .kind = step.kind(),
            .label = step.label,
            .title = step.title,
            .lead = {runs << Run()}};
}

} // namespace clockmaker::print
