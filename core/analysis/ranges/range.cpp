#include "core/analysis/ranges/range.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace clockmaker::ranges {
namespace {

using engine::Op;

constexpr auto largest = static_cast<double>(engine::largestNumber);
/// It is assumed that no game repeats a rule more often than this.
constexpr double mostRepeats = 1e5;
constexpr int holeCount = 64;

std::uint64_t bitsBelow(double number)
{
    if (number >= holeCount)
        return ~std::uint64_t{0};
    return number <= 0 ? 0 : (std::uint64_t{1} << static_cast<unsigned>(number)) - 1;
}

/// Which of the numbers from 0 to 63 it has.
std::uint64_t smallNumbersOf(const Range& range)
{
    return bitsBelow(range.high + 1) & ~bitsBelow(range.low) & ~range.holes;
}

Range trimmed(Range range)
{
    while (range.hasNumbers() && !range.has(range.low))
        ++range.low;
    while (range.hasNumbers() && !range.has(range.high))
        --range.high;
    if (!range.hasNumbers())
        return {.mayBeNone = range.mayBeNone};
    if (!range.isUnbounded())
        return {.low = range.low, .high = range.high, .mayBeNone = range.mayBeNone, .holes = range.holes};
    return range;
}

double magnitudeOf(const Range& range)
{
    const auto finite = [](double bound) { return std::isinf(bound) ? 1 : std::abs(bound); };
    return std::max({finite(range.low), finite(range.high), range.pace});
}

template <class Operation>
Range overCorners(const Range& left, const Range& right, const Operation& operation)
{
    const auto [low, high] = std::minmax({operation(left.low, right.low), operation(left.low, right.high),
                                          operation(left.high, right.low), operation(left.high, right.high)});
    return Range::between(low, high);
}

Range quotient(const Range& left, const Range& right)
{
    Range result;
    for (const Range& side : {Range::between(1, unbounded), Range::between(-unbounded, -1)}) {
        if (const Range divisor = right.within(side); divisor.hasNumbers())
            result = result.joinedWith(overCorners(left, divisor, [](double one, double other) {
                return std::floor(one / std::clamp(other, -2 * largest, 2 * largest));
            }));
    }
    return result;
}

Range remainder(const Range& left, const Range& right)
{
    if (!right.mayHold())
        return {};
    if (left.low >= 0 && left.high < right.low)
        return left.numbers();
    return Range::between(std::min(0.0, right.low + 1), std::max(0.0, right.high - 1));
}

Range boundsOf(Op op, const Range& left, const Range& right)
{
    switch (op) {
    case Op::Add: return Range::between(left.low + right.low, left.high + right.high);
    case Op::Subtract: return Range::between(left.low - right.high, left.high - right.low);
    case Op::Multiply:
        return overCorners(left, right,
                           [](double one, double other) { return one == 0 || other == 0 ? 0 : one * other; });
    case Op::Divide: return quotient(left, right);
    case Op::Modulo: return remainder(left, right);
    case Op::Least: return Range::between(std::min(left.low, right.low), std::min(left.high, right.high));
    case Op::Most: return Range::between(std::max(left.low, right.low), std::max(left.high, right.high));
    case Op::Negate: return Range::between(-left.high, -left.low);
    case Op::Absolute:
        return Range::between(std::max({0.0, left.low, -left.high}), std::max(-left.low, left.high));
    default: return Range::anyNumber(); // Always true, if of little use.
    }
}

Range arithmetic(Op op, const Range& left, const Range& right)
{
    if (!left.hasNumbers() || !right.hasNumbers())
        return {};
    Range result = boundsOf(op, left, right);
    if (result.hasNumbers() && !result.isUnbounded() && magnitudeOf(result) > largest) {
        result = {.low = result.low < -largest ? -unbounded : std::min(result.low, largest),
                  .high = result.high > largest ? unbounded : std::max(result.high, -largest),
                  .pace = largest};
    }
    if (!result.isUnbounded() || result.pace == largest)
        return result;
    const double product = magnitudeOf(left) * magnitudeOf(right) *
                           (left.isUnbounded() && right.isUnbounded() ? mostRepeats : 1);
    result.pace =
        std::min(largest, op == Op::Multiply ? product : std::max(magnitudeOf(left), magnitudeOf(right)));
    result.sources = left.sources | right.sources;
    result.amplified = left.amplified | right.amplified;
    if (op <= Op::Multiply)
        result.amplified |= left.sources & right.sources;
    // A bound that keeps moving away from zero must converge.
    result.low = result.low < -largest ? -unbounded : std::min(result.low, largest);
    result.high = result.high > largest ? unbounded : std::max(result.high, -largest);
    return result;
}

} // namespace

Range Range::of(engine::Value value)
{
    const auto number = static_cast<double>(value);
    return value == engine::none ? Range{.mayBeNone = true} : between(number, number);
}

bool Range::has(double number) const
{
    return number >= low && number <= high &&
           (number < 0 || number >= holeCount || ((holes >> static_cast<unsigned>(number)) & 1U) == 0);
}

std::optional<engine::Value> Range::only() const
{
    if (mayBeNone)
        return hasNumbers() ? std::nullopt : std::optional(engine::none);
    return low == high ? std::optional(static_cast<engine::Value>(low)) : std::nullopt;
}

bool Range::mayOverflow() const
{
    return isUnbounded() && pace * mostRepeats > largest;
}

bool Range::covers(const Range& other) const
{
    if (other.mayBeNone && !mayBeNone)
        return false;
    return !other.hasNumbers() ||
           (low <= other.low && high >= other.high && (holes == 0 || (holes & smallNumbersOf(other)) == 0) &&
            pace >= other.pace && (other.sources & ~sources) == 0 && (other.amplified & ~amplified) == 0);
}

Range Range::numbers() const
{
    Range result = *this;
    result.mayBeNone = false;
    return result;
}

Range Range::without(engine::Value value) const
{
    if (value == engine::none)
        return numbers();
    const auto number = static_cast<double>(value);
    Range result = *this;
    result.holes |= bitsBelow(number + 1) & ~bitsBelow(number);
    result.low += low == number ? 1 : 0;
    result.high -= high == number ? 1 : 0;
    return trimmed(result);
}

Range Range::within(const Range& other) const
{
    Range result = *this;
    result.low = std::max(low, other.low);
    result.high = std::min(high, other.high);
    result.mayBeNone = mayBeNone && other.mayBeNone;
    result.holes |= other.holes;
    return trimmed(result);
}

Range Range::joinedWith(const Range& other) const
{
    return {std::min(low, other.low),
            std::max(high, other.high),
            mayBeNone || other.mayBeNone,
            growths,
            ~(smallNumbersOf(*this) | smallNumbersOf(other)) & bitsBelow(std::max(high, other.high) + 1) &
                ~bitsBelow(std::min(low, other.low)),
            std::max(pace, other.pace),
            sources | other.sources,
            amplified | other.amplified};
}

bool absorb(Range& range, const Range& more, const Widening& widening)
{
    if (range.covers(more))
        return false;
    Range joined = range.joinedWith(more);
    if (widening.patience >= 0 && range.hasNumbers()) {
        const bool falls = joined.low < range.low;
        const bool rises = joined.high > range.high;
        if (std::cmp_less(range.growths, widening.patience)) {
            joined.growths = static_cast<std::uint8_t>(range.growths + 1);
        } else {
            const double magnitude = magnitudeOf(joined);
            std::set<double> stops{-unbounded, 0, 1, unbounded};
            if (widening.stops)
                stops.insert(widening.stops->begin(), widening.stops->end());
            joined.low = falls ? *std::prev(stops.upper_bound(joined.low)) : joined.low;
            joined.high = rises ? *stops.lower_bound(joined.high) : joined.high;
            joined.holes = 0;
            joined.pace = joined.isUnbounded() ? magnitude : 0;
        }
    }
    range = joined;
    return true;
}

Range calculated(Op op, const Range& left, const Range& right)
{
    if (isComparison(op))
        return Range::yesOrNo(!satisfying(op, true, left, right).isEmpty(),
                              !satisfying(op, false, left, right).isEmpty());
    if (op == Op::Not)
        return Range::yesOrNo(left.mayFail(), left.mayHold());
    if (op == Op::Negate || op == Op::Absolute)
        return arithmetic(op, left, Range::of(0));
    Range result = arithmetic(op, left, right);
    if (op == Op::Least || op == Op::Most) {
        // Both operations ignore none.
        result = left.mayBeNone ? result.joinedWith(right) : result;
        result = right.mayBeNone ? result.joinedWith(left.numbers()) : result;
    }
    return result;
}

Range satisfying(Op op, bool holds, const Range& left, const Range& right)
{
    if (op == Op::Equal || op == Op::NotEqual) {
        if (holds == (op == Op::Equal))
            return left.within(right);
        return right.only() ? left.without(*right.only()) : left;
    }
    if (!holds && right.mayBeNone)
        return left;
    const bool isBelow = (op == Op::Less || op == Op::AtMost) == holds;
    const double gap = (op == Op::Less || op == Op::Greater) == holds ? 1 : 0;
    Range allowed;
    if (right.hasNumbers())
        allowed = isBelow ? Range::between(-unbounded, right.high - gap)
                          : Range::between(right.low + gap, unbounded);
    allowed.mayBeNone = !holds;
    return left.within(allowed);
}

Op mirrored(Op comparison)
{
    switch (comparison) {
    case Op::Less: return Op::Greater;
    case Op::AtMost: return Op::AtLeast;
    case Op::Greater: return Op::Less;
    case Op::AtLeast: return Op::AtMost;
    default: return comparison;
    }
}

} // namespace clockmaker::ranges
