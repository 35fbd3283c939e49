#include "core/analysis/checker/jump_fixes.h"

#include "core/analysis/checker/fixes.h"
#include "core/base/tr.h"
#include "core/model/edits.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

namespace clockmaker {
namespace {

Exit& exitAt(Step& step, RowId row)
{
    Row* found = findById(step.rows, row);
    return found ? found->exit : step.exit;
}

/// The exit's own jumps come first.
QList<QList<Jump>*> jumpListsAt(Step& step, RowId row)
{
    Exit& exit = exitAt(step, row);
    QList<QList<Jump>*> lists{&exit.jumps};
    for (Wait& wait : exit.waits)
        lists << &wait.jumps;
    if (Row* found = findById(step.rows, row))
        lists << &found->otherwise;
    else if (auto* each = std::get_if<EachRule>(&step.rule))
        lists << &each->body;
    return lists;
}

QList<Jump> jumpsAt(Step step, RowId row)
{
    QList<Jump> jumps;
    for (const QList<Jump>* list : jumpListsAt(step, row))
        jumps += *list;
    return jumps;
}

void markAsEnd(Step& step, RowId row)
{
    Exit& exit = exitAt(step, row);
    // A row that is an end shares nothing, so it needs its own copy of the step's wait.
    if (exit.waits.isEmpty())
        exit.waits = step.exit.waits;
    exit.jumps.clear();
    exit.end = true;
}

/// An `else` or a wait with no jump does not end its trail, so those are led to a new step that does.
void endPassInsteadOf(Design& design, const Place& place, const QList<Target>& strays)
{
    const auto isStray = [&strays](const Jump& jump) { return strays.contains(jump.to); };
    Step* step = findStep(design, place.flow, place.step);
    if (!step || (place.row && !findById(step->rows, place.row)))
        return;
    if (QList<Jump>& own = exitAt(*step, place.row).jumps; own.removeIf(isStray) > 0 && own.isEmpty())
        markAsEnd(*step, place.row);
    if (std::ranges::none_of(jumpsAt(*step, place.row), isStray))
        return;

    Step ending = newStep(defaultStepKind);
    ending.exit.end = true;
    const Target end{addStep(design, place.flow, ending)};
    for (QList<Jump>* list : jumpListsAt(*findStep(design, place.flow, place.step), place.row)) {
        for (Jump& jump : *list)
            jump.to = isStray(jump) ? end : jump.to;
    }
}

} // namespace

QList<Fix> brokenJumpFixes(const Place& place, const Step& step)
{
    const QList<Jump> jumps = jumpsAt(step, place.row);
    const auto broken = std::ranges::find_if(jumps, [](const Jump& jump) { return !jump.to.step; });
    if (broken == jumps.end())
        return {};
    const Target lost = broken->to;

    const auto create = [place, lost](Design& design) {
        if (!findStep(design, place.flow, place.step))
            return;
        Step created = newStep(defaultStepKind);
        created.label = lost.lost;
        const StepId id = addStep(design, place.flow, created);
        for (Step& each : findById(design.flows, place.flow)->steps)
            forEachJump(each, [&](Jump& jump) { jump.to = jump.to == lost ? Target{id} : jump.to; });
    };
    const auto remove = [place, lost](Step& edited) {
        for (QList<Jump>* list : jumpListsAt(edited, place.row))
            list->removeIf([&](const Jump& jump) { return jump.to == lost; });
    };
    QList<Fix> fixes;
    if (!lost.lost.isEmpty())
        fixes.append({Tr::tr("Add step %1").arg(lost.lost), create});
    return fixes << stepFix(place, Tr::tr("Remove the jump"), remove);
}

QList<Fix> strayJumpFixes(const Place& place, const Step& step, const Loops& loops)
{
    const QList<Jump> body = bodyJumps(step);
    QList<Target> strays;
    for (const Jump& jump : jumpsAt(step, place.row)) {
        if (!body.contains(jump) && loops.strays(step.id, jump.to))
            strays << jump.to;
    }
    if (strays.isEmpty() || !loops.ownerOf(step.id))
        return {};
    return {{Tr::tr("End the pass here"),
             [place, strays](Design& design) { endPassInsteadOf(design, place, strays); }}};
}

Fix endingFix(const Place& place, const QString& title)
{
    return stepFix(place, title, [row = place.row](Step& step) {
        if (!row || findById(step.rows, row))
            markAsEnd(step, row);
    });
}

} // namespace clockmaker
