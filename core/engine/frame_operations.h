#pragma once

#include "core/engine/program.h"

#include <algorithm>

/// The instructions that need nothing but their frame. Inline, since the interpreter's loop is made of them.
namespace clockmaker::engine {

/// Whether the interpreter leaves a frame after an instruction, and why.
enum class Stop : std::uint8_t { No, Switch, Request };

/// Leaves the frame at the instruction that has faulted.
inline Stop pause(Frame& frame, Fault fault, Value value = 0)
{
    --frame.next;
    frame.status = Frame::Status::Faulted;
    frame.fault = fault;
    frame.faultValue = value;
    return Stop::Switch;
}

constexpr bool holds(Value condition)
{
    return condition != 0 && condition != none;
}

constexpr bool isInRange(Value number)
{
    return number >= -largestNumber && number <= largestNumber;
}

constexpr Value dividedDown(Value left, Value right)
{
    return (left / right) - Value{left % right != 0 && (left < 0) != (right < 0)};
}

constexpr Value remainderOf(Value left, Value right)
{
    return left - (dividedDown(left, right) * right);
}

/// An overflowing product is clamped to just over the limit, instead of wrapping.
inline Value boundedProduct(Value left, Value right)
{
    constexpr Value safe = 1 << 30;
    const bool mayWrap = (std::abs(left) > safe || std::abs(right) > safe) && right != 0;
    return mayWrap && std::abs(left) > largestNumber / std::abs(right) ? largestNumber + 1 : left * right;
}

/// Passes over none. The most needs no such help, as none is below every number.
constexpr Value leastOf(Value left, Value right)
{
    return left != none && right != none ? std::min(left, right) : std::max(left, right);
}

/// Replaces the top number by the result of it and `right`.
inline Stop calculate(Frame& frame, Value right, auto operation)
{
    Value& left = frame.top();
    if (left == none || right == none)
        return pause(frame, Fault::NoValue);
    left = operation(left, right);
    return isInRange(left) ? Stop::No : pause(frame, Fault::Overflow);
}

inline Stop divide(Frame& frame, auto operation)
{
    const Value right = frame.pop();
    return right == 0 && frame.top() != none ? pause(frame, Fault::DivisionByZero)
                                             : calculate(frame, right, operation);
}

inline Stop negateIf(Frame& frame, bool negates)
{
    if (frame.top() == none)
        return pause(frame, Fault::NoValue);
    frame.top() *= negates ? -1 : 1;
    return Stop::No;
}

/// Replaces the top two values by a result that cannot fault.
inline void combine(Frame& frame, auto operation)
{
    const Value right = frame.pop();
    frame.top() = Value{operation(frame.top(), right)};
}

/// None is neither less nor greater than anything.
inline void compare(Frame& frame, auto order)
{
    combine(frame,
            [order](Value left, Value right) { return left != none && right != none && order(left, right); });
}

inline void slide(Frame& frame, Value count)
{
    frame.values.end()[-1 - count] = frame.top();
    frame.drop(count);
}

inline void jumpIf(Address& next, bool jumps, Address address)
{
    if (jumps)
        next = address;
}

inline void takeBranch(Frame& frame, Address& next)
{
    const Value address = frame.pop();
    jumpIf(next, address != none, static_cast<Address>(address));
}

inline Stop lookUp(Frame& frame, const RollTable& bands, Address& next)
{
    // Most tables are short, and then a plain search mispredicts fewer branches.
    constexpr std::size_t shortTable = 12;
    const Value roll = frame.pop();
    if (roll == none)
        return pause(frame, Fault::NoValue);
    auto band =
        bands.size() > shortTable ? std::ranges::lower_bound(bands, roll, {}, &Band::high) : bands.begin();
    while (band->high < roll)
        ++band;
    if (band->row < 0)
        return pause(frame, band->row == Band::noRow ? Fault::NoRowForRoll : Fault::SeveralRowsForRoll, roll);
    next = band->row;
    return Stop::No;
}

inline void wake(Frame& frame)
{
    frame.wokenBy = -1;
    frame.assumesEvents = false;
}

constexpr Value outcomeBit(std::int32_t bit)
{
    return bit < 0 ? 0 : Value{1} << bit;
}

inline void setOutcome(Frame& frame, Value text, std::int32_t bit)
{
    frame.slot(Frame::OwnOutcome) = text;
    frame.slot(Frame::OwnReached) |= outcomeBit(bit);
}

inline void forgetCandidates(Frame& frame)
{
    frame.candidates.clear();
    frame.marked.clear();
}

void mark(Frame& frame, bool marks);
void rank(Frame& frame, const Instruction& instruction);
void keepBest(std::vector<Candidate>& candidates);
void sortByRank(std::vector<Candidate>& candidates);

} // namespace clockmaker::engine
