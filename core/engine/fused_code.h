#pragma once

#include "core/engine/instruction.h"

#include <array>
#include <vector>

/// What the instructions Read, Test and Search of an optimised program refer to. None of it can fault.
namespace clockmaker::engine {

struct ColumnOfTable {
    std::int32_t table = -1;
    std::int32_t index = 0;
};

/// A constant, a global, a slot or a clock's turn, and then up to two columns in turn.
struct ValuePath {
    enum class Source : std::uint8_t { Constant, Global, Slot, Turn };

    Source source = Source::Constant;
    std::uint8_t columnCount = 0;
    Value start = 0; ///< The constant, or the index of the global, slot or clock.
    std::array<ColumnOfTable, 2> columns{};
};

/// A value that is read without the working stack.
struct FusedValue {
    ValuePath first;
    /// With a table, the value is this column of the pair of `first` and `second`.
    ColumnOfTable ofPair;
    ValuePath second;
};

struct FusedComparison {
    FusedValue left;
    FusedValue right;
    Op op = Op::JumpIf; ///< From Equal to AtLeast; or JumpIf, for whether `left` holds.
    bool negated = false;
};

struct FusedCondition {
    std::vector<FusedComparison> all;
    Address ifMet = 0;
    std::int32_t recordSlot = 0; ///< In a search.
    bool collects = false;       ///< A search makes each such record a candidate, and goes on.
};

struct FusedCode {
    std::vector<FusedValue> values;
    std::vector<FusedCondition> conditions;
};

} // namespace clockmaker::engine
