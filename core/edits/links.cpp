#include "core/edits/links.h"

#include "core/model/lookup.h"

namespace clockmaker {
namespace {

Row* rowOfSlot(Design& design, FlowId flow, const JumpSlot& slot)
{
    Step* step = findStep(design, flow, slot.step);
    return step ? findById(step->rows, slot.row) : nullptr;
}

EachRule* loopOfSlot(Design& design, FlowId flow, const JumpSlot& slot)
{
    Step* step = slot.branch == JumpSlot::Branch::Body ? findStep(design, flow, slot.step) : nullptr;
    return step ? std::get_if<EachRule>(&step->rule) : nullptr;
}

Exit* exitOfSlot(Design& design, FlowId flow, const JumpSlot& slot)
{
    Step* step = slot.branch == JumpSlot::Branch::Exit ? findStep(design, flow, slot.step) : nullptr;
    if (!slot.row)
        return step ? &step->exit : nullptr;
    Row* row = step ? findById(step->rows, slot.row) : nullptr;
    return row ? &row->exit : nullptr;
}

QList<Jump>* jumpsOfSlot(Design& design, FlowId flow, const JumpSlot& slot)
{
    if (EachRule* each = loopOfSlot(design, flow, slot))
        return &each->body;
    if (Row* row = slot.branch == JumpSlot::Branch::Else ? rowOfSlot(design, flow, slot) : nullptr)
        return &row->otherwise;
    Exit* exit = exitOfSlot(design, flow, slot);
    if (slot.wait < 0)
        return exit ? &exit->jumps : nullptr;
    return exit && slot.wait < exit->waits.size() ? &exit->waits[slot.wait].jumps : nullptr;
}

void stopRollingAgain(Design& design, FlowId flow, const JumpSlot& slot)
{
    if (Row* row = rowOfSlot(design, flow, slot))
        row->rollAgain = false;
}

bool leadsNowhere(const Step& step, const Row& row)
{
    const Exit exit = effectiveExit(step, row);
    return !exit.end && !readsOn(step, row) && !rollsAgain(step, row) && allJumps(exit).isEmpty();
}

bool holdsJump(const QList<Jump>* jumps, const JumpSlot& slot)
{
    return jumps && slot.jump >= 0 && slot.jump < jumps->size();
}

/// The slots of rows that a shared `else` stands for. None for any other slot.
QList<JumpSlot> slotsSharing(Design& design, FlowId flow, JumpSlot slot)
{
    const Step* step = findStep(design, flow, slot.step);
    if (!step || slot.branch != JumpSlot::Branch::Else || slot.row)
        return {};
    QList<JumpSlot> sharing;
    for (const Row& row : step->rows) {
        slot.row = row.id;
        if (!elseJumps(*step, row).isEmpty())
            sharing << slot;
    }
    return sharing;
}

} // namespace

void link(Design& design, FlowId flow, const JumpSlot& slot, const Target& target)
{
    for (const JumpSlot& each : slotsSharing(design, flow, slot))
        link(design, flow, each, target);
    QList<Jump>* jumps = jumpsOfSlot(design, flow, slot);
    if (!jumps)
        return;
    if (holdsJump(jumps, slot))
        (*jumps)[slot.jump].to = target;
    else if (!jumps->contains(Jump{target}))
        jumps->append({target});
    if (Exit* exit = exitOfSlot(design, flow, slot); exit && slot.wait < 0)
        exit->end = false;
    if (EachRule* each = loopOfSlot(design, flow, slot))
        each->run = {};
    stopRollingAgain(design, flow, slot);
}

void unlink(Design& design, FlowId flow, const JumpSlot& slot)
{
    for (const JumpSlot& each : slotsSharing(design, flow, slot))
        unlink(design, flow, each);
    if (QList<Jump>* jumps = jumpsOfSlot(design, flow, slot); holdsJump(jumps, slot))
        jumps->removeAt(slot.jump);
}

void toggleEnd(Design& design, FlowId flow, const JumpSlot& slot)
{
    if (Exit* exit = exitOfSlot(design, flow, slot)) {
        exit->end = !exit->end || slot.wait >= 0 || !exit->jumps.isEmpty();
        exit->jumps.clear();
        stopRollingAgain(design, flow, slot);
    }
}

void toggleArrow(Design& design, FlowId flow, const JumpSlot& slot)
{
    for (const JumpSlot& each : slotsSharing(design, flow, slot))
        toggleArrow(design, flow, each);
    if (QList<Jump>* jumps = jumpsOfSlot(design, flow, slot); holdsJump(jumps, slot))
        (*jumps)[slot.jump].arrow = !jumps->at(slot.jump).arrow;
}

std::optional<JumpSlot> firstOpenSlot(const Step& step)
{
    if (const auto* each = std::get_if<EachRule>(&step.rule);
        each && each->body.isEmpty() && each->run.flow.isEmpty())
        return JumpSlot{.step = step.id, .branch = JumpSlot::Branch::Body};
    for (const Row& row : step.rows) {
        if (leadsNowhere(step, row))
            return JumpSlot{step.id, row.id};
    }
    return std::nullopt;
}

} // namespace clockmaker
