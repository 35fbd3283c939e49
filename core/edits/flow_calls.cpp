#include "core/edits/flow_calls.h"

#include "core/model/edits.h"
#include "core/model/lookup.h"

namespace clockmaker {

void runFlowFromRow(Design& design, FlowId flow, StepId step, RowId row, FlowId callee)
{
    Step* owner = findStep(design, flow, step);
    const Flow* called = findById(std::as_const(design.flows), callee);
    if (!owner || !called)
        return;
    Row* line = !row && owner->rows.size() == 1 ? &owner->rows.first() : findById(owner->rows, row);
    if (!line)
        return;

    RunFlow run{.flow = {called->name}};
    const std::optional<BoundName> found = footprintOf(owner->rule).binds;
    if (found && found->lendsColumns && !line->fallback && runsFor(design, run.flow, *found->table))
        run.subject = {found->name};
    line->effects << Effect{run};

    const bool staysInStep = readsOn(*owner, *line) || rollsAgain(*owner, *line);
    const Exit exit = effectiveExit(*owner, *line);
    if (!staysInStep && !exit.end && allJumps(exit).isEmpty())
        line->exit.end = true;
}

bool runsFor(const Design& design, const Name& flow, const Name& sheet)
{
    const Flow* found = findByName(design.flows, flow.text);
    return found && !sheet.isEmpty() && found->subject.sheet == sheet;
}

Name addFlowFor(Design& design, const QString& title, const Subject& subject)
{
    const FlowId id = addFlow(design, title);
    Flow& flow = *findById(design.flows, id);
    flow.subject = subject;
    return {flow.name};
}

} // namespace clockmaker
