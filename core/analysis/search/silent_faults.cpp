#include "core/analysis/search/silent_faults.h"

#include "core/engine/odds_limits.h"

namespace clockmaker::search {

std::optional<std::pair<SilentFault, engine::Value>> silentFaultAt(const engine::Instruction& instruction,
                                                                   const engine::Frame& frame)
{
    using engine::Op;
    if (instruction.op == Op::LoadCell) {
        if (frame.values.back() != engine::none)
            return std::nullopt;
        return std::pair(SilentFault::UnfoundRecord, engine::none);
    }
    // A yes/no question has two weights: its chance, and 100 minus that.
    if (const auto top = frame.values.end(); instruction.op == Op::Ask && instruction.a == 2 && top[-1] < 0 &&
                                             top[-1] != engine::none &&
                                             top[-3] == engine::certainPercent - top[-1])
        return std::pair(SilentFault::OddsOutOfRange, top[-3]);
    // A Choose has its weights below one more operand, and an Ask has an answer below each.
    const bool hasWeights = instruction.op == Op::Choose || instruction.op == Op::Ask;
    const engine::Value most = hasWeights                        ? engine::largestWeight
                               : instruction.op == Op::SetCopies ? engine::largestNumber
                                                                 : engine::certainPercent;
    for (int index = 0; index < (hasWeights ? instruction.a : 1); ++index) {
        const int depth = instruction.op == Op::Choose ? index + 1 : 2 * index;
        const engine::Value odds = frame.values.end()[-1 - depth];
        if (odds != engine::none && (odds < 0 || odds > most))
            return std::pair(SilentFault::OddsOutOfRange, odds);
    }
    return std::nullopt;
}

} // namespace clockmaker::search
