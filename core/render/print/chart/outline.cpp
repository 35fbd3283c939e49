#include "core/render/print/chart/outline.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker::print {
namespace {

Runs callsOf(const Manuscript& manuscript, const StepDescription& step, const Citing& citing)
{
    Runs calls;
    const auto add = [&](const Name& name) {
        const Flow* flow = findByName(manuscript.design().flows, name.text);
        if (!name.isEmpty() && manuscript.flows().contains(flow) &&
            std::ranges::count(calls, citing.anchorOf(flow->id), &Run::anchor) == 0)
            calls << Run{.text = displayName(*flow) + QChar::Nbsp,
                         .tone = Tone::Call,
                         .icon = "call",
                         .anchor = citing.anchorOf(flow->id),
                         .unbroken = true};
    };
    QList<EffectDescription> effects = step.effects;
    for (const RowDescription& row : step.rows)
        effects += row.effects;
    add(step.rule.flow);
    for (const EffectDescription& effect : std::as_const(effects))
        add(effect.flow);
    return calls;
}

} // namespace

StepProse outlineOf(const Manuscript& manuscript, const Flow& flow, const Step& step, const Citing& citing,
                    bool withCalls)
{
    Runs runs = withCalls ? callsOf(manuscript, manuscript.description(flow, step), citing) : Runs();
    forEachJump(step, [&](const Jump& jump) {
        if (const StepDescription* target = manuscript.description(flow, jump.to.step);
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
