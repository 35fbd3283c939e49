#pragma once

#include "core/dice/term.h"
#include "core/model/step.h"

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
    QList<double> rows;        ///< Each row's chance. A roll in a gap or an overlap counts for no row.
    QList<std::int64_t> gaps;
    QList<std::int64_t> overlaps;
    bool allModifiers = true; ///< False when modifiers that depend on the game had to be left out.
};

/// Every total of a Roll step, without its row. Empty unless they are known from the step alone.
QList<PossibleRoll> knownRolls(const Step& step);

/// Includes the modifiers that always apply and use no names. Returns nothing for another kind of step, or
/// when the dice are invalid, use a name, or are too many to compute quickly.
std::optional<RollCoverage> rollCoverage(const Step& step, qsizetype column = 0);

/// For a roll in play: the dice that the engine asks for, plus `modifier` in place of the step's modifiers.
std::optional<RollCoverage> rollCoverage(const Step& step, qsizetype column, const dice::Term& term,
                                         std::int64_t modifier);

/// Each row's chance, for a Roll step or for a Choose's assumed odds. Empty when they depend on the game.
QList<double> rowChances(const Step& step, qsizetype column = 0);

/// "33%", "2.8%", "<0.1%": never "0%" or "100%" unless that is so.
QString chanceLabel(double chance);

} // namespace clockmaker
