#pragma once

#include "core/engine/instruction.h"

#include <array>

namespace clockmaker::engine {

/// A value that is read without the working stack: a constant, a global, a slot or the pair of two slots, and
/// then up to two columns in turn.
struct DirectValue {
    enum class Source : std::uint8_t { Constant, Global, Slot, Pair };

    struct Column {
        std::int32_t table = 0;
        std::int32_t index = 0;
    };

    Source source = Source::Constant;
    std::uint8_t columnCount = 0;
    Value first = 0; ///< The constant, the global or the slot.
    std::int32_t secondSlot = 0;
    std::int32_t pairTable = 0;
    std::array<Column, 2> columns{};
};

/// Several instructions that only read, compare and jump, as one. It never faults.
struct FusedTest {
    DirectValue left;
    DirectValue right;
    Op comparison = Op::JumpIf; ///< From Equal to AtLeast; or JumpIf, for whether `left` holds.
    bool negated = false;
    /// If failing only moves a search on to its next record: its table, and the slot of the record.
    std::int32_t searchedTable = -1;
    std::int32_t searchSlot = 0;
};

} // namespace clockmaker::engine
