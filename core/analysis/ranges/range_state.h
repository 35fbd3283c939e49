#pragma once

#include "core/analysis/ranges/formulas.h"
#include "core/analysis/ranges/silent_loops.h"

#include <functional>

namespace clockmaker::ranges {

/// A value in a frame.
struct Operand {
    Range range;
    FormulaId formula = 0;
    std::int32_t pile = -1; ///< For a card: the global that counts the pile in which it is sure to lie.
};

/// What is known at one instruction about the frame that runs it, and about the globals.
struct RangeState {
    std::int32_t routine = 0;
    std::vector<Operand> values;
    std::vector<Range> globals;       ///< See ProgramOutline.
    std::map<FormulaId, Range> facts; ///< What tests have shown about other formulas than slots and globals.
    Range candidates = Range::of(0);  ///< Whether it has any.
    SilentLoops silence;

    bool covers(const RangeState& other) const;
    /// Joins `more` into it. `stops` has those of each global.
    void absorb(const RangeState& more, int patience, const std::vector<std::set<double>>& stops);

    /// The range of a formula, as far as the state alone tells it.
    Range rangeOf(const Formulas& formulas, FormulaId id) const;
    /// Takes it that a formula's value is in `range`, with all that follows. False if it cannot be.
    bool assume(Formulas& formulas, FormulaId id, const Range& range);
    /// Forgets every formula that has such a part.
    void forget(const Formulas& formulas, const std::function<bool(const Formula&)>& changed);
    /// For values that are about to leave the stack.
    void forgetSlotsFrom(const Formulas& formulas, std::int32_t first);
    void forgetPiles();

private:
    bool assumeComparison(Formulas& formulas, const Formula& comparison, bool holds);
};

/// The formula of `left = right`, whichever way round it is written.
FormulaId equalityOf(Formulas& formulas, FormulaId left, FormulaId right);

} // namespace clockmaker::ranges
