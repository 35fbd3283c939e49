#include "core/edits/links.h"

#include "core/model/lookup.h"

namespace clockmaker {
namespace {

Exit* exitOfSlot(Design& design, FlowId flow, const JumpSlot& slot)
{
    Step* step = findStep(design, flow, slot.step);
    if (!slot.row)
        return step ? &step->exit : nullptr;
    Row* row = step ? findById(step->rows, slot.row) : nullptr;
    return row ? &row->exit : nullptr;
}

QList<Jump>* jumpsOfSlot(Design& design, FlowId flow, const JumpSlot& slot)
{
    Exit* exit = exitOfSlot(design, flow, slot);
    if (slot.wait < 0)
        return exit ? &exit->jumps : nullptr;
    return exit && slot.wait < exit->waits.size() ? &exit->waits[slot.wait].jumps : nullptr;
}

bool holdsJump(const QList<Jump>* jumps, const JumpSlot& slot)
{
    return jumps && slot.jump >= 0 && slot.jump < jumps->size();
}

} // namespace

void link(Design& design, FlowId flow, const JumpSlot& slot, const Target& target)
{
    QList<Jump>* jumps = jumpsOfSlot(design, flow, slot);
    if (!jumps)
        return;
    if (holdsJump(jumps, slot))
        (*jumps)[slot.jump].to = target;
    else if (!jumps->contains(Jump{target}))
        jumps->append({target});
    if (slot.wait < 0)
        exitOfSlot(design, flow, slot)->end = false;
}

void unlink(Design& design, FlowId flow, const JumpSlot& slot)
{
    if (QList<Jump>* jumps = jumpsOfSlot(design, flow, slot); holdsJump(jumps, slot))
        jumps->removeAt(slot.jump);
}

void toggleEnd(Design& design, FlowId flow, const JumpSlot& slot)
{
    if (Exit* exit = exitOfSlot(design, flow, slot)) {
        exit->end = !exit->end || slot.wait >= 0 || !exit->jumps.isEmpty();
        exit->jumps.clear();
    }
}

void toggleArrow(Design& design, FlowId flow, const JumpSlot& slot)
{
    if (QList<Jump>* jumps = jumpsOfSlot(design, flow, slot); holdsJump(jumps, slot))
        (*jumps)[slot.jump].arrow = !jumps->at(slot.jump).arrow;
}

std::optional<JumpSlot> firstOpenSlot(const Step& step)
{
    for (const Row& row : step.rows) {
        const Exit exit = effectiveExit(step, row);
        if (!exit.end && !readsOn(step, row) && allJumps(exit).isEmpty())
            return JumpSlot{step.id, row.id};
    }
    return std::nullopt;
}

} // namespace clockmaker
