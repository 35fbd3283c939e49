#include "core/edits/step_cut.h"

#include "core/steps/loops.h"

#include <algorithm>

namespace clockmaker {
namespace {

bool hasFork(const Exit& exit)
{
    return exit.jumps.size() > 1 ||
           std::ranges::any_of(exit.waits, [](const Wait& wait) { return wait.jumps.size() > 1; });
}

bool hasFork(const Step& step)
{
    return hasFork(step.exit) || std::ranges::any_of(step.rows, [&step](const Row& row) {
               return hasFork(row.exit) || elseJumps(step, row).size() > 1;
           });
}

bool leavesBody(const Loops& loops, const Step& step)
{
    const QList<Jump> body = bodyJumps(step);
    bool leaves =
        std::ranges::any_of(body, [&](const Jump& jump) { return loops.missesBody(step, jump.to); });
    forEachJump(step, [&](const Jump& jump) {
        leaves = leaves || (!body.contains(jump) && loops.strays(step.id, jump.to));
    });
    return leaves;
}

} // namespace

StepCut cutOut(const Flow& flow, const QSet<StepId>& chosen)
{
    const Loops loops(flow);
    StepCut cut{.steps = chosen};
    for (const Step& step : flow.steps) {
        if (std::ranges::any_of(loops.around(step.id),
                                [&](const Step* each) { return chosen.contains(each->id); }))
            cut.inBodies << step.id;
    }
    cut.steps += cut.inBodies;

    if (cut.steps.contains(flow.start))
        cut.entries.append({flow.start});
    for (const Step& step : flow.steps) {
        const bool goes = cut.steps.contains(step.id);
        (goes ? cut.inside : cut.outside) << step;
        QList<Target>& crossings = goes ? cut.exits : cut.entries;
        forEachJump(step, [&](const Jump& jump) {
            if (jump.to.step && cut.steps.contains(jump.to.step) != goes && !crossings.contains(jump.to))
                crossings << jump.to;
        });
        if (goes && !cut.inBodies.contains(step.id))
            cut.forks = cut.forks || hasFork(step);
        if (goes && !cut.straying && leavesBody(loops, step))
            cut.straying = step.id;
    }
    return cut;
}

void retarget(Step& step, const Target& from, const Target& to)
{
    forEachJump(step, [&](Jump& jump) { jump.to = jump.to == from ? to : jump.to; });
}

void retarget(QList<Step>& steps, const Target& from, const Target& to)
{
    for (Step& step : steps)
        retarget(step, from, to);
}

} // namespace clockmaker
