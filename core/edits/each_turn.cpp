#include "core/edits/each_turn.h"

#include "core/edits/parts.h"
#include "core/model/lookup.h"

#include <algorithm>

namespace clockmaker {
namespace {

bool alwaysStarts(const Phase& phase, const Flow& flow)
{
    return phase.flow.text == flow.name && phase.when.isEmpty();
}

} // namespace

bool startsInEachTurn(const Design& design, FlowId flow)
{
    const Flow* found = findById(design.flows, flow);
    return found && std::ranges::any_of(design.clocks.value(0).phases,
                                        [found](const Phase& phase) { return alwaysStarts(phase, *found); });
}

void setStartsInEachTurn(Design& design, FlowId flow, bool starts)
{
    const Flow* found = findById(std::as_const(design.flows), flow);
    if (!found || starts == startsInEachTurn(design, flow))
        return;
    const Flow started = *found;
    if (design.clocks.isEmpty())
        addPart(design, PartKind::Clock, "Turn");
    QList<Phase>& phases = design.clocks.first().phases;
    if (starts) {
        phases << Phase{.id = design.newId<ItemId>(), .title = displayName(started), .flow = {started.name}};
        return;
    }
    phases.removeIf([&started](const Phase& phase) {
        return alwaysStarts(phase, started) && phase.text.isEmpty() && phase.note.isEmpty();
    });
    for (Phase& phase : phases) {
        if (alwaysStarts(phase, started))
            phase.flow = {};
    }
}

} // namespace clockmaker
