#pragma once

#include "core/engine/instruction.h"
#include "core/engine/state.h"

#include <optional>

namespace clockmaker::search {

/// A mistake that does not pause the engine, so that play continues with a wrong result.
enum class SilentFault : std::uint8_t {
    None,
    UnfoundRecord,   ///< A rule reads a column of a record that its flow never found or was given.
    OddsOutOfRange,  ///< A percentage, a weight or a number of copies.
    FailedCondition, ///< The condition of a clock or an action faults, and so counts as no.
    NoWay,           ///< There is no way on a map, and the none is stored where no rule tests for it.
    NeverAWay,       ///< A rule always seeks a way between the same two spaces, and there is none.
};

/// What can go wrong: a fault, or else a lapse.
struct Hazard {
    engine::Fault fault = engine::Fault::None;
    SilentFault silentFault = SilentFault::None;

    auto operator<=>(const Hazard&) const = default;
};

/// The silent fault that a watched instruction is about to cause in this frame, and the value at fault.
std::optional<std::pair<SilentFault, engine::Value>> silentFaultAt(const engine::Instruction& instruction,
                                                                   const engine::Frame& frame);

} // namespace clockmaker::search
