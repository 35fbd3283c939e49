#pragma once

#include <cstdint>
#include <optional>
#include <vector>

namespace clockmaker::dice {

inline constexpr std::int64_t maxCount = 1'000;
inline constexpr std::int64_t maxSides = 1'000'000;
/// A die that keeps exploding stops after this many more rolls, so every term has finitely many results.
inline constexpr int maxExplosions = 20;
/// The most that one die may come to in a roll that keeps its dice, so that a KeptRoll fits in one number.
inline constexpr std::int64_t maxKeptDie = 25'000;

/// A test on one die, as in `ro=1` and `cs<=2`.
struct FaceTest {
    enum class Comparison { Equal, Less, AtMost, Greater, AtLeast };

    Comparison comparison = Comparison::Equal;
    std::int64_t face = 0;
    bool takesValue = false; ///< As in `cs<=rep`: `face` is filled in when the dice are thrown.

    bool passes(std::int64_t rolled) const;
    auto operator<=>(const FaceTest&) const = default;
};

/// Dice that are thrown together and read as one number. Each die is rolled, rerolled once and exploded; then
/// some are kept; then those are read.
struct Term {
    enum class Keep { All, Highest, Lowest, DropHighest, DropLowest };
    enum class Explosion {
        None,
        NewDie,  ///< `!`: the extra roll is a die of its own, to be kept or counted.
        SameDie, ///< `!!`: it is added to the die that exploded.
    };
    /// What the result says of the kept dice.
    enum class Reading {
        Total,      ///< Their sum, or with `success` how many pass.
        Doubles,    ///< 1 if any two match, and otherwise 0. A lone D100, D66 or D666 counts as its digits.
        HighestDie, ///< 0 if none is kept.
        LowestDie,
        TotalAndEnds, ///< A packed KeptRoll that never has doubles, which are slow to give odds for.
        Everything,   ///< A packed KeptRoll.
    };

    std::int64_t count = 1;
    std::int64_t sides = 6;
    std::vector<std::int64_t> faces; ///< `sides` of them when they are not 1…sides: dF, dAv, d{1,1,2}.
    int digits = 1;                  ///< 2 for d66 and 3 for d666: that many D6 are read as one die.
    std::optional<FaceTest> rerollOnce;
    Explosion explosion = Explosion::None;
    std::optional<FaceTest> explodesOn; ///< With none, it is the highest face that explodes.
    Keep keep = Keep::All;
    std::int64_t keepCount = 0;
    std::optional<FaceTest> success; ///< Counts the dice that pass, instead of summing.
    Reading reading = Reading::Total;

    /// The face on side 0…sides-1 of one physical die.
    std::int64_t face(std::int64_t side) const
    {
        return faces.empty() ? side + 1 : faces[static_cast<std::size_t>(side)];
    }
    bool hasFace(std::int64_t value) const;
    std::int64_t highestFace() const;
    bool explodes() const { return explosion != Explosion::None; }
    /// Whether a die that shows this is rolled once more.
    bool explodes(std::int64_t rolled) const;
    /// What a kept die adds to the total.
    std::int64_t worthOf(std::int64_t die) const
    {
        return success ? std::int64_t{success->passes(die)} : die;
    }
    /// How many of `thrown` dice count towards the result.
    std::int64_t keptOf(std::int64_t thrown) const;
    /// The same of its own dice, before any are added by explosions.
    std::int64_t kept() const { return keptOf(count); }
    bool keepsTop() const { return keep == Keep::Highest || keep == Keep::DropLowest; }
    /// Whether one die alone is a double, by its digits: 44 or 00 on a D100.
    bool isDouble(std::int64_t die) const;
    bool givesKeptRoll() const { return reading >= Reading::TotalAndEnds; }
    /// No die comes to more than this, or to less than its negative.
    double largestDie() const;
    /// Zero dice are allowed, and total 0.
    bool isWithinLimits() const;

    /// Calls `visit` with each test that it has, in the order that they are applied.
    void forEachTest(const auto& visit) { visitTests(*this, visit); }
    void forEachTest(const auto& visit) const { visitTests(*this, visit); }

    auto operator<=>(const Term&) const = default;

private:
    static void visitTests(auto& term, const auto& visit)
    {
        for (auto* test : {&term.rerollOnce, &term.explodesOn, &term.success}) {
            if (*test)
                visit(**test);
        }
    }
};

} // namespace clockmaker::dice
