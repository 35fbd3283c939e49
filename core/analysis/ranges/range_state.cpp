#include "core/analysis/ranges/range_state.h"

#include <algorithm>

namespace clockmaker::ranges {

using engine::Op;

bool RangeState::covers(const RangeState& other) const
{
    if (!silence.covers(other.silence) || !candidates.covers(other.candidates))
        return false;
    for (std::size_t index = values.size(); index-- > 0;) {
        const Operand& own = values[index];
        const Operand& theirs = other.values[index];
        if (!own.range.covers(theirs.range) || (own.derivation != 0 && own.derivation != theirs.derivation) ||
            (own.pile >= 0 && own.pile != theirs.pile))
            return false;
    }
    for (const auto& [id, range] : facts) {
        if (const auto theirs = other.facts.find(id);
            theirs == other.facts.end() || !range.covers(theirs->second))
            return false;
    }
    return std::ranges::equal(globals, other.globals,
                              [](const Range& own, const Range& theirs) { return own.covers(theirs); });
}

void RangeState::absorb(const RangeState& more, int patience, const std::vector<std::set<double>>& stops)
{
    for (std::size_t index = 0; index < values.size(); ++index) {
        Operand& own = values[index];
        const Operand& theirs = more.values[index];
        ranges::absorb(own.range, theirs.range, {patience});
        own.derivation = own.derivation == theirs.derivation ? own.derivation : 0;
        own.pile = own.pile == theirs.pile ? own.pile : -1;
    }
    for (std::size_t index = 0; index < globals.size(); ++index)
        ranges::absorb(globals[index], more.globals[index], {patience, &stops[index]});
    std::erase_if(facts, [&more](const auto& fact) { return !more.facts.contains(fact.first); });
    for (auto& [id, range] : facts)
        ranges::absorb(range, more.facts.at(id), {patience});
    ranges::absorb(candidates, more.candidates);
    silence.absorb(more.silence);
}

Range RangeState::rangeOf(const Derivations& derivations, DerivationId id) const
{
    const Derivation derivation = derivations[id];
    if (id != 0 && derivation.op == Op::Push)
        return Range::of(derivation.b);
    if (derivation.op == Op::LoadSlot)
        return values[derivation.a].range;
    if (derivation.op == Op::LoadGlobal)
        return globals[derivation.a];
    if (const auto fact = facts.find(id); fact != facts.end())
        return fact->second;
    if (isComparison(derivation.op) || derivation.op == Op::Not)
        return Range::yesOrNo(true, true);
    return {.low = -unbounded, .high = unbounded, .mayBeNone = true};
}

bool RangeState::assume(Derivations& derivations, DerivationId id, const Range& range)
{
    const Range known = rangeOf(derivations, id).within(range);
    const Derivation derivation = derivations[id];
    if (known.isEmpty() || derivation.op == Op::Push)
        return !known.isEmpty();
    for (Operand& value : values) {
        if (value.derivation == id)
            value.range = value.range.within(known);
    }
    if (derivation.op == Op::LoadSlot)
        values[derivation.a].range = known;
    else if (derivation.op == Op::LoadGlobal)
        globals[derivation.a] = known;
    else
        facts[id] = known;

    if (derivation.op == Op::LoadCell && !known.mayBeNone)
        return assume(derivations, derivation.left, Range::anyNumber());
    if (derivation.op == Op::FindPair && !known.mayBeNone)
        return assume(derivations, derivation.left, Range::anyNumber()) &&
               assume(derivations, derivation.right, Range::anyNumber()) &&
               assume(derivations, equalityOf(derivations, derivation.left, derivation.right), Range::of(0));
    if (!known.only())
        return true;
    if (derivation.op == Op::Not)
        return assume(derivations, derivation.left, Range::truth(!known.mayHold()));
    return !isComparison(derivation.op) || assumeComparison(derivations, derivation, known.mayHold());
}

bool RangeState::assumeComparison(Derivations& derivations, const Derivation& comparison, bool holds)
{
    const Range left = rangeOf(derivations, comparison.left);
    const Range right = rangeOf(derivations, comparison.right);
    if (!assume(derivations, comparison.left, satisfying(comparison.op, holds, left, right)) ||
        !assume(derivations, comparison.right, satisfying(mirrored(comparison.op), holds, right, left)))
        return false;
    if (comparison.op == Op::Equal || left.mayBeNone || right.mayBeNone || left.only() || right.only())
        return true;
    // When both numbers vary, their ranges cannot record the result of the comparison.
    const Op opposite = comparison.op == Op::Less      ? Op::AtLeast
                        : comparison.op == Op::AtMost  ? Op::Greater
                        : comparison.op == Op::Greater ? Op::AtMost
                                                       : Op::Less;
    if (const DerivationId id = derivations.idOf({opposite, 0, 0, comparison.left, comparison.right}))
        facts[id] = Range::yesOrNo(!holds, holds);
    return true;
}

void RangeState::forget(const Derivations& derivations, const std::function<bool(const Derivation&)>& changed)
{
    for (Operand& value : values) {
        if (value.derivation != 0 && derivations.anyPartOf(value.derivation, changed))
            value.derivation = 0;
    }
    std::erase_if(facts, [&](const auto& fact) { return derivations.anyPartOf(fact.first, changed); });
}

void RangeState::forgetSlotsFrom(const Derivations& derivations, std::int32_t first)
{
    for (Operand& value : values)
        value.derivation = derivations.highestSlotIn(value.derivation) < first ? value.derivation : 0;
    std::erase_if(facts, [&](const auto& fact) { return derivations.highestSlotIn(fact.first) >= first; });
}

void RangeState::forgetPiles()
{
    for (Operand& value : values)
        value.pile = -1;
}

DerivationId equalityOf(Derivations& derivations, DerivationId left, DerivationId right)
{
    if (left == 0 || right == 0)
        return 0;
    return derivations.idOf({Op::Equal, 0, 0, std::min(left, right), std::max(left, right)});
}

} // namespace clockmaker::ranges
