#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Where a jump is stored, or where one could be.
struct JumpSlot {
    static constexpr int another = -1;

    StepId step;
    RowId row;          ///< Zero is the step's shared exit.
    int wait = -1;      ///< The index of the wait that holds it; -1 is the exit itself.
    int jump = another; ///< Its index there, or `another` for one more.

    bool operator==(const JumpSlot&) const = default;
};

/// Points the slot's jump at `target`, keeping its condition, or adds a jump. The exit is no longer an end.
void link(Design& design, FlowId flow, const JumpSlot& slot, const Target& target);
void unlink(Design& design, FlowId flow, const JumpSlot& slot);

/// Marks the slot's exit as an end, which removes its jumps, or clears that mark if the slot only ends.
void toggleEnd(Design& design, FlowId flow, const JumpSlot& slot);
void toggleArrow(Design& design, FlowId flow, const JumpSlot& slot);

/// The first row of a step that neither leads anywhere nor ends.
std::optional<JumpSlot> firstOpenSlot(const Step& step);

} // namespace clockmaker
