#include "core/render/print/sheets/step_routes.h"

namespace clockmaker::print {

StepRoutes::StepRoutes(const Flow& flow) : m_flow(flow), m_graph(flow, {})
{
    for (const Step& step : flow.steps)
        m_steps.insert(step.id, &step);
}

bool StepRoutes::mayTakeNoRow(const Step& step) const
{
    return step.rows.isEmpty() || m_graph.mayPassEveryRow(static_cast<int>(&step - m_flow.steps.data()));
}

bool StepRoutes::mayEndAt(const Step& step) const
{
    const auto mayEnd = [](const Exit& exit) {
        return std::ranges::none_of(exit.jumps, &Expression::isEmpty, &Jump::when);
    };
    return (mayTakeNoRow(step) && mayEnd(step.exit)) || std::ranges::any_of(step.rows, [&](const Row& row) {
               return !readsOn(step, row) && !rollsAgain(step, row) && mayEnd(effectiveExit(step, row));
           });
}

bool StepRoutes::alwaysReaches(const Step& from, const StepTest& wanted) const
{
    QSet<const Step*> seen;
    for (QList<const Step*> waiting{&from}; !waiting.isEmpty();) {
        const Step* step = waiting.takeLast();
        if (!step)
            return false;
        if (seen.contains(step))
            continue;
        seen << step;
        // The end of a pass leads back to its loop.
        if (mayEndAt(*step))
            waiting << m_graph.loops().ownerOf(step->id);
        forEachJump(*step, [&](const Jump& jump) {
            const Step* next = find(jump.to.step);
            if (!next || jump.to.row || !wanted(*next))
                waiting << next;
        });
    }
    return true;
}

} // namespace clockmaker::print
