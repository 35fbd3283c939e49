#pragma once

#include "core/dice/distribution.h"
#include "core/steps/roll.h"

/// A step's odds, from the step alone. Chances run from 0 to 1 and are for display. These functions are cheap
/// enough to call for every step of a flow, and safe on any thread.
namespace clockmaker {

/// One total that a Roll step can come to.
struct PossibleRoll {
    static constexpr int noRow = -1;
    static constexpr int severalRows = -2;

    std::int64_t total = 0;
    double chance = 0;
    int row = noRow; ///< The index of the row that it leads to, or one of the two values above.
};

/// How the rows of a Roll step, in one column, cover its rolls.
struct RollCoverage {
    QList<PossibleRoll> rolls; ///< Ascending, without impossible totals.
    QList<double> rows; ///< Each row's chance in one throw. A roll in a gap or an overlap counts for no row.
    QList<std::int64_t> gaps;
    QList<std::int64_t> overlaps;
    bool allModifiers = true; ///< False when modifiers that depend on the game had to be left out.
};

/// Every total of a Roll step, without its row. Empty unless they are known from the step alone.
QList<PossibleRoll> knownRolls(const Step& step);

/// Includes the modifiers that always apply and use no names. An opposed roll's totals are its margins.
/// Returns nothing for another kind of step; when the dice are invalid, use a name, or are too many to
/// compute quickly; or when the faces hold a value that is not among `values`.
std::optional<RollCoverage> rollCoverage(const Step& step, qsizetype column = 0,
                                         const FaceValues& values = {});

/// For a roll in play: `totals` take the place of the step's dice and modifiers.
std::optional<RollCoverage> rollCoverage(const Step& step, qsizetype column, const dice::Distribution& totals,
                                         const FaceValues& values);

/// The chance that each row is the last to be obeyed. A row that rolls again has none, and the others share
/// what it would have had.
QList<std::optional<double>> finalChances(const Step& step, const RollCoverage& coverage);

/// Each row's chance, for a Roll step or for a Choose's assumed odds. Empty when they depend on the game.
/// They are final chances, with zero for a row that rolls again.
QList<double> rowChances(const Step& step, qsizetype column = 0);

/// A few milliseconds, for odds that are worked out between keystrokes.
inline constexpr double workForDisplay = 2e7;

/// "33%", "2.8%", "<0.1%": never "0%" or "100%" unless that is so.
QString chanceLabel(double chance);

} // namespace clockmaker
