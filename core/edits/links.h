#pragma once

#include "core/model/design.h"

namespace clockmaker {

/// Where a jump is stored, or where one could be.
struct JumpSlot {
    static constexpr int another = -1;
    enum class Branch {
        Exit,
        Body, ///< Begins each pass of an Each. It has no row.
        Else, ///< Taken when the row's percentage fails. With no row, it is that of every row that has one.
    };

    StepId step;
    RowId row;          ///< Zero is the step's shared exit.
    int wait = -1;      ///< The index of the wait that holds it; -1 is the exit itself.
    int jump = another; ///< Its index there, or `another` for one more.
    Branch branch = Branch::Exit;

    bool operator==(const JumpSlot&) const = default;
};

/// Points the slot's jump at `target`, keeping its condition, or adds a jump. The exit is no longer an end,
/// the row no longer rolls again, and a loop that is given a body no longer runs a flow.
void link(Design& design, FlowId flow, const JumpSlot& slot, const Target& target);
void unlink(Design& design, FlowId flow, const JumpSlot& slot);

/// Marks the slot's exit as an end, which removes its jumps, or clears that mark if the slot only ends.
/// Other branches cannot be ends.
void toggleEnd(Design& design, FlowId flow, const JumpSlot& slot);
void toggleArrow(Design& design, FlowId flow, const JumpSlot& slot);

/// The body of an Each that has nothing to repeat, or else the first row that neither leads anywhere, nor
/// ends, nor reads on, nor rolls again.
std::optional<JumpSlot> firstOpenSlot(const Step& step);

} // namespace clockmaker
