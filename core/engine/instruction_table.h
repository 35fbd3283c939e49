#pragma once

#include "core/engine/program.h"

#include <algorithm>

/// What can be known of an instruction without running it. Whatever analyses code reads this table.
namespace clockmaker::engine {

/// How many values are taken from the working stack, and how many are then put on it.
struct StackEffect {
    int taken = 0;
    int left = 0;
};

/// Where a frame can go after an instruction, unless it faults.
enum class Control : std::uint8_t {
    Next,
    End,
    Jump,         ///< To address a.
    NextOrJump,   ///< To the next instruction, or to address a.
    NextOrBranch, ///< To the next instruction, or to the address that a Branch has left on the stack.
    Row,          ///< To a row of roll table a.
    Wait,         ///< To the next instruction, or to a branch of wait a.
    FusedOrJump,  ///< To where fused condition b leads, or to address a.
};

enum class StatePart : std::uint8_t {
    None,
    Slot,       ///< The index is the slot of the frame.
    Global,     ///< The index is the global.
    Cell,       ///< The index is the table.
    Turn,       ///< The index is the clock.
    Answer,     ///< The index is the question.
    Records,    ///< Which records a table has. The index is the table.
    Cards,      ///< The piles of a deck. The index is the deck.
    Candidates, ///< The frame's list of them.
    Outcomes,   ///< The frame's own, or those of its last call.
    Pending,    ///< The pending changes. To land them is also to write each of Program::deferred.
    Order,      ///< The order of a table's records. The index is the table.
};

/// One value of the state, or one group of them.
struct Location {
    StatePart part = StatePart::None;
    std::int32_t index = 0;
    Value column = 0; ///< Of a cell.

    auto operator<=>(const Location&) const = default;
};

struct Access {
    Location location;
    bool reads = false;
    bool writes = false;
};

/// The deepest `count` of the values that an instruction takes are records of `table`, or none.
struct RecordOperands {
    std::int32_t table = -1;
    int count = 0;
};

struct InstructionInfo {
    StackEffect stack; ///< On the way to the next instruction, or to a row.
    Access access;
    RecordOperands records;
    Control control = Control::Next;
    StackEffect stackOnJump;  ///< On any other way.
    int counter = -1;         ///< The slot, on the working stack, that it counts in.
    int callee = -1;          ///< The routine that it runs.
    bool startsTrail = false; ///< It does not wait for its callee.
    bool keepsTop = false;    ///< What it leaves is the top value that it took.
    bool mayRequest = false;

    bool reads(StatePart part) const { return access.reads && access.location.part == part; }
    bool writes(StatePart part) const { return access.writes && access.location.part == part; }
    int awaitedCallee() const { return startsTrail ? -1 : callee; }
    /// Whether operand a is an address.
    bool hasTarget() const
    {
        return control == Control::Jump || control == Control::NextOrJump || control == Control::FusedOrJump;
    }
};

InstructionInfo infoOf(const Program& program, const Instruction& instruction);

struct Successor {
    Address address = 0;
    StackEffect stack;
};

/// Every way on for the same frame, or for a fork of it. A call counts as having returned.
std::vector<Successor> successorsOf(const Program& program, Address address);

/// What a Roll takes from the stack and leaves on it, besides its result. It is the instruction's `b`.
struct RollShape {
    bool takesCount = false;
    bool takesSides = false;
    int testValues = 0;     ///< One for each test of its term that takes a value.
    bool keepsDice = false; ///< Its answer is a dice::KeptRoll, and it leaves all four parts.

    static constexpr RollShape of(const Instruction& roll)
    {
        return {(roll.b & 1) != 0, (roll.b & 2) != 0, static_cast<int>((roll.b >> 2) & 3),
                (roll.b & 16) != 0};
    }
    constexpr Value operand() const
    {
        return Value{takesCount} + (Value{takesSides} * 2) + (Value{testValues} * 4) +
               (Value{keepsDice} * 16);
    }
    constexpr StackEffect stack() const
    {
        return {int{takesCount} + int{takesSides} + testValues, keepsDice ? 4 : 1};
    }
};

/// An Ask's pairs of answer and weight.
constexpr int weightValuesOf(const Instruction& ask)
{
    return 2 * std::max(ask.a, 0);
}

} // namespace clockmaker::engine
