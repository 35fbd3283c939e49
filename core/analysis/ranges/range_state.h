#pragma once

#include "core/analysis/ranges/derivations.h"
#include "core/analysis/ranges/silent_loops.h"

#include <functional>

namespace clockmaker::ranges {

/// A value in a frame.
struct Operand {
    Range range;
    DerivationId derivation = 0;
    std::int32_t pile = -1; ///< For a card: the global that counts the pile that it is known to be in.
};

/// What is known at one instruction about the frame that runs it, and about the globals.
struct RangeState {
    std::int32_t routine = 0;
    std::vector<Operand> values;
    std::vector<Range> globals; ///< See ProgramOutline.
    std::map<DerivationId, Range>
        facts;                       ///< What tests have proved about values other than slots and globals.
    Range candidates = Range::of(0); ///< Whether the frame has any candidates.
    SilentLoops silence;

    bool covers(const RangeState& other) const;
    /// Merges `more` into this state. `stops` has the widening bounds of each global.
    void absorb(const RangeState& more, int patience, const std::vector<std::set<double>>& stops);

    /// The range of a derived value, from this state alone.
    Range rangeOf(const Derivations& derivations, DerivationId id) const;
    /// Assumes that the value is in `range`, with all the consequences. Returns false if that is impossible.
    bool assume(Derivations& derivations, DerivationId id, const Range& range);
    /// Forgets the facts about every derivation that has a part for which `changed` is true.
    void forget(const Derivations& derivations, const std::function<bool(const Derivation&)>& changed);
    /// For values that are about to leave the stack.
    void forgetSlotsFrom(const Derivations& derivations, std::int32_t first);
    void forgetPiles();

private:
    bool assumeComparison(Derivations& derivations, const Derivation& comparison, bool holds);
};

/// The derivation of `left = right`, the same for either order of the operands.
DerivationId equalityOf(Derivations& derivations, DerivationId left, DerivationId right);

} // namespace clockmaker::ranges
