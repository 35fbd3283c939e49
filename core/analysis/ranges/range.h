#pragma once

#include "core/engine/instruction.h"

#include <limits>
#include <optional>
#include <set>

/// Abstract interpretation: runs a program on ranges instead of values, to prove that its rules cannot fail.
namespace clockmaker::ranges {

inline constexpr double unbounded = std::numeric_limits<double>::infinity();

/// A set of engine values that includes every one possible in play. Doubles represent all of them exactly.
struct Range {
    double low = unbounded;
    double high = -unbounded;
    bool mayBeNone = false;
    std::uint8_t growths = 0; ///< How often absorb() has moved a bound.
    std::uint64_t holes = 0;  ///< The numbers from 0 to 63 that it lacks.

    // These distinguish an unbounded count, which no game can overflow, from a number that keeps doubling.
    double pace = 0;             ///< Roughly how much it grows at a time.
    std::uint64_t sources = 0;   ///< The unbounded variables that it was worked out from, a bit for each.
    std::uint64_t amplified = 0; ///< The sources that were used twice.

    static Range between(double low, double high) { return {.low = low, .high = high}; }
    static Range of(engine::Value value);
    static Range anyNumber() { return between(-unbounded, unbounded); }
    /// The values that count as yes in a condition, or those that count as no.
    static Range truth(bool holds) { return holds ? anyNumber().without(0) : Range{0, 0, true}; }
    static Range yesOrNo(bool mayBeYes, bool mayBeNo) { return between(mayBeNo ? 0 : 1, mayBeYes ? 1 : 0); }

    bool hasNumbers() const { return low <= high; }
    bool isEmpty() const { return !hasNumbers() && !mayBeNone; }
    bool isUnbounded() const { return hasNumbers() && (low == -unbounded || high == unbounded); }
    bool has(double number) const;
    /// Its one value, if it has only one.
    std::optional<engine::Value> only() const;
    bool mayHold() const { return hasNumbers() && (low != 0 || high != 0); }
    bool mayFail() const { return mayBeNone || has(0); }
    bool mayOverflow() const;
    bool covers(const Range& other) const;

    Range numbers() const;
    Range without(engine::Value value) const;
    Range within(const Range& other) const;
    Range joinedWith(const Range& other) const;
};

/// How a range that keeps growing is forced to converge.
struct Widening {
    int patience = -1;                       ///< How often it may grow before widening. Negative is no limit.
    const std::set<double>* stops = nullptr; ///< The bounds to try before making it unbounded.
};

/// Adds `more` to `range`. Returns false if nothing was added.
bool absorb(Range& range, const Range& more, const Widening& widening = {});

/// The result of an arithmetic or comparison instruction, where it does not fault. A unary instruction
/// ignores `right`.
Range calculated(engine::Op op, const Range& left, const Range& right);

/// The part of `left` for which a comparison with `right` can come out as `holds`.
Range satisfying(engine::Op op, bool holds, const Range& left, const Range& right);

/// The comparison that means the same with its sides exchanged.
engine::Op mirrored(engine::Op comparison);

constexpr bool isComparison(engine::Op op)
{
    return op >= engine::Op::Equal && op <= engine::Op::AtLeast;
}

} // namespace clockmaker::ranges
