#include "core/analysis/call_graph.h"

#include "core/engine/instruction_table.h"
#include "core/model/lookup.h"

namespace clockmaker {

CallGraph callGraphOf(const CompiledDesign& compiled)
{
    CallGraph calls;
    for (const engine::Instruction& instruction : compiled.program.code) {
        const int callee = engine::infoOf(compiled.program, instruction).callee;
        if (callee < 0)
            continue;
        const Place& place = compiled.site(instruction.site).place;
        const FlowId caller = instruction.op == engine::Op::Fire ? FlowId{} : place.flow;
        const FlowId called = compiled.symbols.flows[callee].id;
        if (!findById(compiled.design.workedExamples, place.item) && !calls.contains(caller, called))
            calls.insert(caller, called);
    }
    return calls;
}

QSet<FlowId> flowsCalledFrom(const CallGraph& calls, FlowId first)
{
    QSet<FlowId> found;
    for (QList<FlowId> pending{first}; !pending.isEmpty();) {
        if (const FlowId flow = pending.takeLast(); !found.contains(flow)) {
            found << flow;
            pending << calls.values(flow);
        }
    }
    return found;
}

} // namespace clockmaker
