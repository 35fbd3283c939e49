#include "core/dice/kept_roll.h"

namespace clockmaker::dice {
namespace {

// From the top: 31 bits with the sign for the total, 16 for each end, and one for doubles.
constexpr int endBits = 16;
constexpr int totalShift = (2 * endBits) + 1;
constexpr std::int64_t endMask = (std::int64_t{1} << endBits) - 1;
constexpr std::int64_t endOffset = maxKeptDie + 1; ///< Leaves zero to stand for no die.

static_assert(endOffset + maxKeptDie <= endMask);
static_assert(maxKeptDie * maxCount * (maxExplosions + 1) < (std::int64_t{1} << (63 - totalShift)));

} // namespace

std::int64_t KeptRoll::packed() const
{
    const auto bits = [](std::optional<std::int64_t> end) { return end ? *end + endOffset : 0; };
    return (total << totalShift) + (bits(highest) << (endBits + 1)) + (bits(lowest) << 1) +
           std::int64_t{doubles};
}

KeptRoll KeptRoll::unpacked(std::int64_t result)
{
    const auto end = [result](int shift) {
        const std::int64_t bits = (result >> shift) & endMask;
        return bits == 0 ? std::nullopt : std::optional(bits - endOffset);
    };
    return {result >> totalShift, (result & 1) != 0, end(endBits + 1), end(1)};
}

std::int64_t KeptRoll::readAs(Term::Reading reading) const
{
    switch (reading) {
    case Term::Reading::Total: return total;
    case Term::Reading::Doubles: return std::int64_t{doubles};
    case Term::Reading::HighestDie: return highest.value_or(0);
    case Term::Reading::LowestDie: return lowest.value_or(0);
    case Term::Reading::TotalAndEnds: return KeptRoll{total, false, highest, lowest}.packed();
    case Term::Reading::Everything: break;
    }
    return packed();
}

std::int64_t totalOf(const Term& term, std::int64_t result)
{
    return term.givesKeptRoll() ? KeptRoll::unpacked(result).total : result;
}

} // namespace clockmaker::dice
