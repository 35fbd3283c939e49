#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace clockmaker::dice {

inline constexpr std::int64_t maxCount = 1'000;
inline constexpr std::int64_t maxSides = 1'000'000;
/// A die that keeps exploding stops after this many more rolls, so every term has finitely many results.
inline constexpr int maxExplosions = 20;

/// A test on one die, as in `ro=1` and `cs<=2`.
struct FaceTest {
    enum class Comparison { Equal, Less, AtMost, Greater, AtLeast };

    Comparison comparison = Comparison::Equal;
    std::int64_t face = 0;

    bool passes(std::int64_t rolled) const;
    bool operator==(const FaceTest&) const = default;
};

/// Dice that are thrown together and read as one number. Each die is rolled, rerolled once and exploded; then
/// some are kept; then those are summed, counted or compared.
struct Term {
    enum class Keep { All, Highest, Lowest, DropHighest, DropLowest };

    std::int64_t count = 1;
    std::int64_t sides = 6;
    std::vector<std::int64_t> faces; ///< `sides` of them when they are not 1…sides: dF, dAv, d{1,1,2}.
    int digits = 1;                  ///< 2 for d66 and 3 for d666: that many D6 are read as one die.
    std::optional<FaceTest> rerollOnce;
    bool explodes = false; ///< The highest face adds another roll to the same die.
    Keep keep = Keep::All;
    std::int64_t keepCount = 0;
    std::optional<FaceTest> success; ///< Counts the dice that pass, instead of summing.
    bool doubles = false;            ///< 1 if any two dice match and otherwise 0, instead of summing.

    /// The face on side 0…sides-1 of one physical die.
    std::int64_t face(std::int64_t side) const
    {
        return faces.empty() ? side + 1 : faces[static_cast<std::size_t>(side)];
    }
    bool hasFace(std::int64_t value) const;
    std::int64_t highestFace() const;
    /// How many of the dice count towards the result.
    std::int64_t kept() const;
    /// Zero dice are allowed, and total 0.
    bool isWithinLimits() const { return count >= 0 && count <= maxCount && sides >= 1 && sides <= maxSides; }

    bool operator==(const Term&) const = default;
};

} // namespace clockmaker::dice
